"""The connections of `serve` and `worker`, which wait for nothing without a limit."""

import time
from collections.abc import Generator
from typing import Any, Self

import psycopg
from django.conf import settings
from psycopg import errors

# Shared by every such connection, so that `restore` knows of a server even if it is suspended.
RUNNING_LOCK = 0x6261_6769


class ServingConnection(psycopg.Connection[Any]):
    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        try:
            connection._set_up()
        except BaseException:
            connection.close()
            raise
        return connection

    def _set_up(self) -> None:
        # A pooler tells its clients a process id of its own making.
        if self.execute("SELECT pg_backend_pid()").fetchone() != (self.info.backend_pid,):
            # Whatever is left in a session there would pass to other clients.
            if settings.PREPARED_STATEMENTS is None:
                self.prepare_threshold = None
            return
        seconds = settings.DATABASE_TIMEOUT_SECONDS
        self.execute(f"SET statement_timeout = '{seconds}s'")
        # A suspended process must not keep others' games locked.
        self.execute(f"SET idle_in_transaction_session_timeout = '{2 * seconds}s'")
        if self.execute(f"SELECT pg_try_advisory_lock_shared({RUNNING_LOCK})").fetchone() != (
            True,
        ):
            raise psycopg.OperationalError("A backup is being restored.")

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """Every exchange with the server passes here. psycopg doesn't document this method."""
        return super().wait(self._until_silent(gen), *args, **kwargs)

    def _until_silent(self, exchange: Any) -> Generator[Any, Any, Any]:
        """A server that hangs enforces no `statement_timeout`, and TCP sees nothing wrong."""
        seconds = settings.DATABASE_TIMEOUT_SECONDS + 1
        deadline, ready = time.monotonic() + seconds, None
        try:
            while True:
                ready = yield exchange.send(ready)
                if not ready and time.monotonic() > deadline:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"PostgreSQL was silent for {seconds} s.")
        except StopIteration as end:
            return end.value
        except (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout) as error:
            # psycopg counts these as mistakes in the program.
            raise psycopg.OperationalError(*error.args) from error
