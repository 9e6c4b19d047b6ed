from collections.abc import Sequence
from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from gameserver.runtime.postgresql.prepared import cursor_for

_WAIT_WHILE_DOWN_SECONDS = 0.01


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: Any) -> Any:
        """Once a request has waited in vain, the rest don't: they would queue for minutes."""
        try:
            connection = super().get_new_connection(conn_params)
        except PoolTimeout:
            self.pool.timeout = _WAIT_WHILE_DOWN_SECONDS
            raise
        if pool := self.pool:
            pool.timeout = self.settings_dict["OPTIONS"]["pool"]["timeout"]
        return connection

    def run_prepared(self, sql: str, values: Sequence[Any]) -> list[Any]:
        """For `rooms.core.sql`. Gives the rows, if the statement returns any."""
        if self.connection is None:
            self.ensure_connection()
        with self.wrap_database_errors:
            cursor = cursor_for(self.connection, sql)
            self._prepare_cursor(cursor).execute(sql, values)  # type: ignore[attr-defined]
            return [] if cursor.rownumber is None else cursor.fetchall()

    def _close(self) -> None:
        # After a restart the pool's other connections are dead too, and each would fail a request.
        if self.connection is not None and self.connection.broken and self.pool:
            self.pool.drain()
        super()._close()  # type: ignore[misc]
