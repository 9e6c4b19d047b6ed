import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from socket import create_connection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from gameserver.runtime.startup import allow_many_connections
from tests.support.api import Api
from tests.support.commands import baghbakri
from tests.support.processes import ROOT, Web, eventually, site_environment
from tests.support.sockets import socket
from tests.support.watching import METRICS_TOKEN, metric

HOST = {"Host": "play.example.org"}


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


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    environment = site_environment(
        tmp_path_factory.mktemp("public"),
        BAGHBAKRI_ALLOWED_HOSTS="play.example.org",
        BAGHBAKRI_PUBLIC_URL="https://play.example.org",
        BAGHBAKRI_TRUSTED_PROXIES="127.0.0.1",
    )
    with Web(environment) as web:
        yield web


def test_behind_https_plain_requests_are_redirected_and_cookies_are_secure(public):
    get, page = Api(public.url).http.get, f"{public.url}/admin/login/"
    plain, probe = get(page, headers=HOST), get(f"{public.url}/healthz")
    secure = get(page, headers={**HOST, "X-Forwarded-Proto": "https"})

    assert plain.headers["Location"] == "https://play.example.org/admin/login/"
    assert probe.status_code == secure.status_code == 200
    assert "Secure" in secure.headers["Set-Cookie"]
    assert "max-age" in secure.headers["Strict-Transport-Security"]


def test_only_health_checks_answer_under_a_name_that_is_not_allowed(public):
    def status(path, **headers):
        headers["X-Forwarded-Proto"] = "https"
        return Api(public.url).http.get(public.url + path, headers=headers).status_code

    def open_lobby(host):
        to_server = create_connection(("127.0.0.1", public.port))
        with connect(f"ws://{host}/ws/v1/lobby", sock=to_server, proxy=None) as lobby:
            return lobby.recv(30)

    pages = ["/", "/api/v1/rulesets", "/static/web/icon.svg"]
    assert [(status(path), status(path, **HOST)) for path in pages] == [(400, 200)] * 3
    assert [status(path) for path in ("/livez", "/healthz", "/readyz")] == [200] * 3
    assert open_lobby(HOST["Host"])
    with pytest.raises(InvalidStatus, match="403"):
        open_lobby("localhost")


def test_even_a_suspended_server_keeps_its_data_folder_to_itself(public):
    environment, backup = public.options["env"], ROOT / "tests/released/version_1/backup.jsonl.gz"
    public.popen.send_signal(signal.SIGSTOP)
    try:
        second = baghbakri("serve", "--port", 0, environment=environment, succeeds=False)
        restore = baghbakri("restore", "--replace", backup, environment=environment, succeeds=False)
    finally:
        public.popen.send_signal(signal.SIGCONT)

    assert "Another server" in second
    assert "A server is running" in restore
