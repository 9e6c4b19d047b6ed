"""A server on loopback for webhooks and push messages to be sent to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Message(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def payload(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.messages.append(Message(self.path, dict(self.headers), body))
        with suppress(OSError):
            self.server.answer(self)

    def log_message(self, *_):
        pass


def status(code, **headers):
    def answer(handler):
        handler.send_response(code)
        for name, value in headers.items():
            handler.send_header(name, value)
        handler.end_headers()

    return answer


def silence(handler):
    handler.server.closing.wait()


def drip(opening):
    def answer(handler):
        handler.wfile.write(opening)
        while not handler.server.closing.wait(0.02):
            handler.wfile.write(b"a")

    return answer


class Receiver(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, answer=None, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.answer = answer or status(204)
        self.messages, self.connections, self.closing = [], 0, threading.Event()
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/hook"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def types(self):
        return [message.payload["type"] for message in self.messages]

    def server_bind(self):
        """HTTPServer's own would look a name up."""
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()
