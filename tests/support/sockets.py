import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.contract import check_frame


class Socket:
    def __init__(self, connection, path):
        self.connection = connection
        self.path = path

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def receive(self, seconds=30):
        frame = json.loads(self.connection.recv(seconds))
        check_frame(self.path, frame)
        return frame

    def next(self, *types):
        """The next frame of one of these types, or else the next that is not a heartbeat."""
        while True:
            frame = self.receive()
            if frame["type"] in types or (not types and frame["type"] != "heartbeat"):
                return frame

    def command(self, **frame):
        self.send(**frame)
        answer = self.next("ack", "error")
        if answer["type"] == "ack":
            check_frame(self.path, frame, "receive")
        return answer

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.next("nothing")
        return closed.value.rcvd.code


@contextmanager
def socket(api, path):
    """A socket under /ws/v1, with the client's token in its header."""
    url = f"{api.url.replace('http', 'ws', 1)}/ws/v1{path}"
    with connect(url, additional_headers=api.headers, proxy=None, max_queue=None) as connection:
        yield Socket(connection, path)
