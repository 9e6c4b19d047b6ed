import json
import logging
import sys

import pytest

from aiworker.logs import JsonFormatter, TextFormatter

SECRET = "Zm9yZ2V0LW1lLW5vdC0xMjM0NTY3ODkw"


def failure(text):
    try:
        raise ValueError(text)
    except ValueError:
        return logging.makeLogRecord({"msg": text, "exc_info": sys.exc_info(), "levelname": "E"})


@pytest.mark.parametrize("formatter", [JsonFormatter(), TextFormatter()])
@pytest.mark.parametrize(
    "text",
    [
        f"unknown: bb_{SECRET}",
        f"unknown: whsec_{SECRET}",
        f"Authorization: Bearer {SECRET}",
        f"/callback?code={SECRET}&state=1",
        f"refresh_token={SECRET}",
        f"redis://:{SECRET}@localhost/0",
        f"postgresql://games:{SECRET}@localhost/games",
    ],
)
def test_a_secret_that_an_error_quotes_is_blanked(formatter, text):
    line = formatter.format(failure(text))

    assert SECRET not in line
    assert line.count("[secret]") == 2


def test_users_text_cannot_forge_a_line():
    record = failure('name\n{"level": "error"}\x1b[2J\ud800')

    assert json.loads(JsonFormatter().format(record))["message"] == record.msg
    assert "\n" not in JsonFormatter().format(record)
    assert "\n{" not in TextFormatter().format(record)
    assert "\x1b" not in TextFormatter().format(record)
