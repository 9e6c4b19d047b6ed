"""What may stand between the site and its servers, on loopback."""

import os
import shutil
import socket
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.processes import Missing, Process, free_port


class PgBouncer(Process):
    """In transaction mode."""

    def __init__(self, postgres):
        if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
            raise Missing(
                "PgBouncer is missing: `apt install pgbouncer` or `brew install pgbouncer`."
            )
        self._postgres, self.port = postgres, free_port()
        self._folder = tempfile.TemporaryDirectory()
        settings = Path(self._folder.name) / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        super().__init__([program, *(["-u", "nobody"] if os.geteuid() == 0 else []), settings])

    def in_front_of(self, url):
        return url.replace(f":{self._postgres.port}/", f":{self.port}/")

    def is_ready(self):
        with psycopg.connect(self.in_front_of(self._postgres.url())):
            return True

    def close(self):
        self.kill()
        self._folder.cleanup()


class Firewall:
    """Passes connections on to a port, until it forgets them. It tells neither end."""

    def __init__(self, port):
        self._target = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._open, self._forgotten = set(), set()

    def in_front_of(self, url):
        return url.replace(f":{self._target}/", f":{self.port}/")

    def forget_connections(self):
        self._forgotten = set(self._open)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with (
            client,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self._target)) as server,
        ):
            self._open |= {client, server}
            answers = threading.Thread(target=self._pass_on, args=[server, client], daemon=True)
            answers.start()
            self._pass_on(client, server)
            answers.join()
            self._open -= {client, server}

    def _pass_on(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if source not in self._forgotten:
                    sink.sendall(data)
        if source not in self._forgotten:
            _hang_up(sink)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in [self._listener, *self._open]:
            _hang_up(end)
        self._listener.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
