import pytest
from django.core.management import call_command


@pytest.mark.parametrize(
    ("address", "host", "port"),
    [([], "127.0.0.1", 8000), (["9000"], "127.0.0.1", 9000), (["[::1]:9000"], "::1", 9000)],
)
def test_djangos_runserver_runs_the_real_server(monkeypatch, address, host, port):
    served = []
    monkeypatch.setattr(
        "gameserver.cli.commands.serve.run", lambda given: served.append(given) or 0
    )

    with pytest.raises(SystemExit):
        call_command("runserver", *address)

    assert (served[0].host, served[0].port) == (host, port)
