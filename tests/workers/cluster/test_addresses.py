"""URLs: what they may hold, what is shown of them, and what happens when nothing answers."""

import socket
from urllib.parse import quote

import pytest

from db.connection.database import Database
from db.connection.location import Location
from db.connection.opening import open_database
from db.connection.passwords import hide, without_passwords
from fleetline.errors import ServiceError, UsageError
from tests.support.cli import fleetline
from workers.cluster.protocol import App
from workers.cluster.publisher import check_broker

PASSWORDS = [
    "hunter2",
    "hun@ter2",
    "hun/ter2",
    "hun:ter2",
    "hun#ter2",
    "hun?ter2",
    "hun ter2",
    "h@u/n@t?er2",
    "hun%ter2",
    "密码ter2",
]


@pytest.fixture
def port():
    """A loopback port of our own. It refuses connections until `listen`, and then never answers."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize("written", [str, lambda text: quote(text, safe="")], ids=["raw", "quoted"])
def test_a_password_may_hold_any_character_and_is_never_shown(password, written):
    location = Location.parse(f"postgres://me:{written(password)}@127.0.0.1:5/data?sslmode=disable")
    assert [location.parameters[name] for name in ("password", "host", "dbname")] == [
        password,
        "127.0.0.1",
        "data",
    ]
    assert str(location) == "postgres://me:***@127.0.0.1:5/data?sslmode=disable"
    assert hide(f"bad: {password}.", location.passwords) == "bad: ***."

    connection = App(
        f"redis://:{written(password)}@127.0.0.1:5/2", set_as_current=False
    ).connection_for_write()
    assert (connection.password, connection.hostname, connection.port) == (password, "127.0.0.1", 5)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("postgresql://host:5/db?password=a@b&user=me", "postgresql://host:5/db?password=***&user=me"),
        ("postgresql://me:secret@host/db?user=a@b", "postgresql://me:***@host/db?user=a@b"),
        ("postgresql://me@host:5/db", "postgresql://me@host:5/db"),
        ("postgresql://me:secret@[::1]:5/db", "postgresql://me:***@[::1]:5/db"),
        ("postgresql://me:secret@host:port/db", "postgresql://me:***@host:port/db"),
        ("postgresql://me:se@cret@a:1,b:2/db", "postgresql://me:***@a:1,b:2/db"),
        ("postgresql://a:1,b:2/db?user=a@b", "postgresql://a:1,b:2/db?user=a@b"),
        ("postgresql://h?oauth_client_secret=a&b", "postgresql://h?oauth_client_secret=***"),
        ("redis:/:secret@host", "redis:/:***@host"),
        (":secret@host", ":***@host"),
    ],
)
def test_only_the_password_of_a_url_is_hidden(url, shown):
    assert without_passwords(url) == shown


@pytest.mark.parametrize(
    "url",
    [
        "amqp://me:secret@host",
        "redis://",
        "redis://:secret@",
        "redis://:secret@host:port",
        "redis://:secret@host/x",
        "redis://host?password=secret",
        "host:6379",
    ],
)
def test_a_broker_url_that_names_no_redis_is_wrong_usage(url):
    with pytest.raises(UsageError, match="expected redis://") as caught:
        App(url, set_as_current=False)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("place", ["url", "variable"])
def test_the_users_server_settings_are_added_to_ours(postgres, monkeypatch, place):
    url, options = postgres.url, "-c work_mem=7MB -c tcp_keepalives_count=9"
    if place == "url":
        url += f"?options={quote(options)}"
    else:
        monkeypatch.setenv("PGOPTIONS", options)
    with Database(Location.parse(url)) as database, database.read() as connection:
        names = ("work_mem", "tcp_keepalives_count", "jit")
        assert [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names] == ["7MB", "9", "off"]


def test_the_variables_of_other_celery_programs_are_ignored(redis, port, monkeypatch):
    for name in ("CELERY_BROKER_URL", "CELERY_BROKER_READ_URL", "CELERY_BROKER_WRITE_URL"):
        monkeypatch.setenv(name, f"redis://127.0.0.1:{port.getsockname()[1]}")
    app = App(redis.url, set_as_current=False)
    assert {app.connection().port, app.connection_for_read().port, app.connection_for_write().port} == {
        redis.port
    }


@pytest.mark.parametrize("command", [("run", "-"), ("worker",)], ids=["run", "worker"])
def test_a_broker_that_refuses_connections_gives_one_line_and_status_3(port, tmp_path, command):
    address = f"127.0.0.1:{port.getsockname()[1]}"
    done = fleetline(*command, "--broker", f"redis://:hun@ter2@{address}", cwd=tmp_path, status=3, input="")
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"cannot reach the broker redis://:***@{address}: ")
    assert "ter2" not in line


@pytest.mark.parametrize(("scheme", "reach"), [("redis", check_broker), ("postgresql", open_database)])
def test_a_server_that_never_answers_is_given_up(port, scheme, reach):
    port.listen()
    with pytest.raises(ServiceError, match=r"^cannot reach the .*[Tt]imeout[^\n]*$") as caught:
        reach(f"{scheme}://me:hunter2@127.0.0.1:{port.getsockname()[1]}/0")
    assert "hunter2" not in str(caught.value)


def test_a_wrong_password_is_said_to_be_wrong_and_not_shown(postgres, redis):
    for reach, url in (
        (check_broker, f"redis://:hunter2@127.0.0.1:{redis.port}"),
        (open_database, f"postgres://fleetline:hunter2@127.0.0.1:{postgres.port}/postgres"),
    ):
        with pytest.raises(ServiceError, match=r"invalid username-password|authentication failed") as caught:
            reach(url)
        assert "hunter2" not in str(caught.value)
