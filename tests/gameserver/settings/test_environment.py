import re
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.commands import baghbakri, python
from tests.support.processes import ROOT, site_environment

HTTPS = {
    "BAGHBAKRI_PUBLIC_URL": "https://play.example.org",
    "BAGHBAKRI_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.mark.parametrize(
    ("topic", "name", "value"),
    [
        ("api", "BAGHBAKRI_RATE_LIMITS", "maybe"),
        ("logs", "BAGHBAKRI_LOG_LEVEL", "loud"),
        ("logs", "BAGHBAKRI_LOG_FORMAT", "xml"),
        ("network", "BAGHBAKRI_ALLOWED_HOSTS", "https://play.example.org"),
        ("network", "BAGHBAKRI_PUBLIC_URL", "play.example.org"),
        ("network", "BAGHBAKRI_PUBLIC_URL", "http://play.example.org/games"),
        ("network", "BAGHBAKRI_PUBLIC_URL", "http://me:hunter2@play.example.org"),
        ("network", "BAGHBAKRI_PUBLIC_URL", "http://play.example.org:99999"),
        ("network", "BAGHBAKRI_PUBLIC_URL", "https://no-proxy-is-named.example.org"),
        ("network", "BAGHBAKRI_TRUSTED_PROXIES", "*"),
        ("network", "BAGHBAKRI_TRUSTED_PROXIES", "0.0.0.0/0"),
        ("network", "BAGHBAKRI_TRUSTED_PROXIES", "nginx"),
        ("storage", "BAGHBAKRI_DATA_DIR", __file__),
        ("storage", "BAGHBAKRI_DATABASE_TIMEOUT_SECONDS", "0"),
        ("storage", "BAGHBAKRI_PREPARED_STATEMENTS", "some"),
        ("storage", "DATABASE_URL", "mysql://me:hunter2@localhost/games"),
        ("storage", "DATABASE_URL", "postgresql://me:hunter2@localhost:port/games"),
        ("storage", "DATABASE_URL", "postgresql://me:hunter2@localhost"),
        ("storage", "DATABASE_URL", "postgresql://me:hunter2@one,two:port/games"),
        ("storage", "DATABASE_URL", "sqlite://"),
        ("storage", "REDIS_URL", "localhost:6379"),
        ("storage", "REDIS_URL", "redis://:hunter2/x@localhost"),
        ("storage", "REDIS_URL", "redis://:hunter2@localhost/first"),
    ],
)
def test_a_wrong_setting_is_named_and_no_password_is_quoted(monkeypatch, topic, name, value):
    monkeypatch.setenv(name, value)

    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        runpy.run_path(ROOT / f"gameserver/settings/{topic}.py")

    assert "hunter2" not in str(refusal.value)


def test_an_sqlite_that_is_too_old_is_named(monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))

    with pytest.raises(ImproperlyConfigured, match=r"3\.35 or newer"):
        runpy.run_path(ROOT / "gameserver/settings/storage.py")


def test_a_wrong_setting_stops_the_start(tmp_path):
    environment = site_environment(tmp_path, BAGHBAKRI_LOG_LEVEL="loud")

    said = baghbakri("serve", "--port", 0, environment=environment, succeeds=False)

    assert "BAGHBAKRI_LOG_LEVEL must be one of info, warning, error" in said


def test_a_database_that_cannot_be_reached_stops_the_start_with_the_cause(tmp_path, postgres):
    environment = site_environment(tmp_path, DATABASE_URL=postgres.url("absent"))

    said = baghbakri("serve", "--port", 0, environment=environment, succeeds=False)

    assert "DATABASE_URL" in said
    assert 'database "absent" does not exist' in said


def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    environment = site_environment(tmp_path, **HTTPS)

    said = python("manage.py", "check", "--deploy", environment=environment)

    assert "no issues" in said


def test_the_settings_page_lists_every_setting_and_compose_passes_it_on():
    sources = [
        path
        for part in ("engine", "aiworker", "rooms", "gameserver")
        for path in (ROOT / part).rglob("*.py")
    ]
    read = {
        name
        for path in sources
        for name in re.findall(r'"(BAGHBAKRI_[A-Z_]+|(?:DATABASE|REDIS)_URL)"', path.read_text())
    }
    listed = re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)
    passed = re.findall(r"^  ([A-Z_]+):", (ROOT / "docker/compose.yaml").read_text(), re.MULTILINE)

    assert read <= set(listed)
    assert read - set(passed) == {"BAGHBAKRI_DATA_DIR"}  # The images set it.
