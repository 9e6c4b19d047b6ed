from collections.abc import Sequence
from typing import Any

from django.db import NotSupportedError, OperationalError
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus
from psycopg_pool import PoolTimeout

from gameserver.runtime.postgresql.prepared import cursor_for, new_cursor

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
        wrap: Any = self.make_debug_cursor if self.queries_logged else self.make_cursor
        with self.wrap_database_errors:
            comes_first = self.connection.pgconn.transaction_status == TransactionStatus.IDLE
            cursor = cursor_for(self.connection, sql)
            try:
                wrap(cursor).execute(sql, values)
            except NotSupportedError as error:
                # A migration has changed a column's type under the plans of all connections.
                self._replace_connections()
                if not comes_first:
                    raise OperationalError(*error.args) from error
                self.connection.rollback()
                cursor = new_cursor(self.connection).execute(sql, values, prepare=False)
            return [] if cursor.rownumber is None else cursor.fetchall()

    def close(self) -> None:
        # After a restart the pool's other connections are dead too, and each would fail a request.
        if self.connection is not None and self.connection.broken:
            self._replace_connections()
        super().close()

    def _replace_connections(self) -> None:
        if self.pool:
            self.pool.drain()
