"""Clients that cost little, since they share the machine with the server."""

import asyncio
from urllib.parse import urlsplit

import orjson
from websockets.asyncio.client import connect


class Refused(Exception):
    pass


class Http:
    """One kept-alive connection."""

    def __init__(self, url, token=None, prefix="/api/v1"):
        self.url, self.token, self._prefix = url, token, prefix
        self._reader = self._writer = None

    async def call(self, method, path, key=None, **body):
        if self._writer is None:
            address = urlsplit(self.url)
            self._reader, self._writer = await asyncio.open_connection(
                address.hostname, address.port
            )
        content = orjson.dumps(body) if body else b""
        lines = [
            f"{method} {self._prefix}{path} HTTP/1.1",
            "Host: localhost",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *([f"Authorization: Bearer {self.token}"] if self.token else []),
            *([f"Idempotency-Key: {key}"] if key else []),
        ]
        self._writer.write("\r\n".join(lines).encode() + b"\r\n\r\n" + content)
        head = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.split(b"content-length:")[1].split()[0])
        answer = await self._reader.readexactly(length)
        if int(head.split()[1]) >= 300:
            raise Refused(answer.decode())
        return orjson.loads(answer)

    async def post(self, path, **body):
        return await self.call("POST", path, **body)

    def close(self):
        if self._writer is not None:
            self._writer.close()
            self._writer = None


async def guest(url):
    client = Http(url)
    client.token = (await client.post("/guests"))["token"]
    return client


def open_socket(url, path, token=None):
    return connect(
        url.replace("http", "ws", 1) + path,
        additional_headers={"Authorization": f"Bearer {token}"} if token else None,
        proxy=None,
        compression=None,
        ping_interval=None,
        max_queue=None,
        open_timeout=120,
    )


async def next_frame(socket, type):
    while (frame := orjson.loads(await socket.recv()))["type"] != type:
        if frame["type"] == "error":
            raise Refused(frame)
    return frame
