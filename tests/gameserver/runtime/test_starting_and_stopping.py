import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from gameserver.runtime.startup import allow_many_connections
from tests.support.api import Api
from tests.support.commands import baghbakri
from tests.support.processes import Web, eventually, site_environment
from tests.support.sockets import socket
from tests.support.watching import METRICS_TOKEN, metric


def test_processes_that_start_at_once_on_sqlite_migrate_it_once(tmp_path):
    """The fault run starts three at once on an empty PostgreSQL database."""
    environment = site_environment(tmp_path)

    with ThreadPoolExecutor(3) as starts:
        said = list(starts.map(lambda _: baghbakri("migrate", environment=environment), range(3)))

    assert said == ["The database is up to date.\n"] * 3
    with closing(sqlite3.connect(tmp_path / "baghbakri.sqlite3")) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert len(applied) == len(set(applied)) > 0


def test_a_server_raises_its_limit_on_open_files():
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, usual[1]))
    try:
        allow_many_connections()

        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 1024
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)


def test_on_shutdown_sockets_are_told_to_reconnect_and_long_polls_are_answered(tmp_path):
    environment = site_environment(tmp_path, BAGHBAKRI_METRICS_TOKEN=METRICS_TOKEN)
    with Web(environment) as web, ThreadPoolExecutor() as background:
        me = Api(web.url).guest()
        path = f"/games/{me.post('/games', opponent='local')['id']}"
        with socket(me, path) as listener:
            poll = background.submit(me.get, f"{path}/events", after=1, wait_seconds=60)
            eventually(lambda: metric(web.url, "long_polls") == 1)

            stopped = background.submit(web.stop)

            assert listener.close_code() == 1012
        assert poll.result(10)["results"] == []
        assert stopped.result() in (0, -web.stop_signal)
    assert "Traceback" not in web.output


def test_behind_https_plain_requests_are_redirected_and_cookies_are_secure(tmp_path):
    environment = site_environment(
        tmp_path,
        BAGHBAKRI_PUBLIC_URL="https://play.example.org",
        BAGHBAKRI_TRUSTED_PROXIES="127.0.0.1",
    )
    with Web(environment) as web:
        get = Api(web.url).http.get
        plain, probe = get(f"{web.url}/admin/login/"), get(f"{web.url}/healthz")
        secure = get(f"{web.url}/admin/login/", headers={"X-Forwarded-Proto": "https"})

    assert plain.headers["Location"] == "https://play.example.org/admin/login/"
    assert probe.status_code == secure.status_code == 200
    assert "Secure" in secure.headers["Set-Cookie"]
    assert "max-age" in secure.headers["Strict-Transport-Security"]
