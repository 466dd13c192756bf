"""What `--db` takes. Nothing here connects, except to the tests' own Postgres."""

import subprocess
import sys
from urllib.parse import quote

import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from db.connection.location import Location
from db.connection.opening import open_database
from fleetline.errors import ServiceError, UsageError
from tests.support import corpus
from tests.support.cli import environment, fleetline
from tests.support.servers import free_port


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("host=h port=5 dbname=d password='a b'", "host=h port=5 dbname=d password='a b'"),
        (" user = me  port=5", "user=me port=5"),
        ("password=a://b", "password=a://b"),
        ("postgresql://me:pw@a:1,[::1]:2,c/d", "user=me password=pw host=a,::1,c port=1,2, dbname=d"),
        ("postgresql://%2Ftmp:5/d", "host=/tmp port=5 dbname=d"),
        ("postgresql://h?ssl=true", "host=h sslmode=require"),
        ("postgresql://", ""),
        # SQLAlchemy's forms, which libpq alone would refuse or read otherwise.
        ("postgresql+psycopg2://h/d", "host=h dbname=d"),
        ("postgres+asyncpg://h/d", "host=h dbname=d"),
        ("postgresql://me@server:pw@h/d", "user=me@server password=pw host=h dbname=d"),
        ("postgresql://h/100% mine", "host=h dbname='100% mine'"),
        ("postgresql://h?options=-c+a=b -c%20c=d&sslmode=", "host=h options='-c a=b -c c=d'"),
        ("postgresql://me@/d?host=a:1&host=b:2", "user=me host=a,b port=1,2 dbname=d"),
        ("postgresql:///d?host=a:1", "host=a port=1 dbname=d"),
        ("postgresql:///d?host=/run/postgresql&port=5", "host=/run/postgresql port=5 dbname=d"),
        ("postgresql://[fe80::1%eth0]:5/d", "host=fe80::1%eth0 port=5 dbname=d"),
    ],
)
def test_a_postgres_address_means_what_it_says(given, meant):
    location = Location.parse(given)
    assert (location.path, location.parameters) == (None, conninfo_to_dict(meant))


@pytest.mark.parametrize(
    ("given", "name"),
    [
        *(
            (name, name)
            for name in ("a.db", "seed=1.db", "user=me/a.db", "my store.db", "10:30.db", "a@b.db")
        ),
        ("n=1 k=2.db", "n=1 k=2.db"),
        ("./host=a port=5", "host=a port=5"),
        ("sqlite:///a.db", "a.db"),
        ("sqlite+pysqlite:///a.db?timeout=5", "a.db"),
    ],
)
def test_any_other_name_is_a_file(given, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Location.parse(given).path == str(tmp_path / name)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("postgresql://me:secret@h/d?autocommit=false", 'invalid URI query parameter: "autocommit"'),
        ("postgresql://me:secret@h/d?port=x", "which is a number"),
        ("postgresql://me:secret@h:x/d", "which is a number"),
        ("postgresql://me:secret@h/d?sslmode=%00", "forbidden value %00"),
        ("postgresql://me:secret%00@h/d", "how its password is quoted"),
        ("postgresql://me:secret@[::1/d", "IPv6"),
        ("postgresql://me:secret@h/%ff", "not UTF-8"),
        ("host=h password=my secret", "how its password is quoted"),
        ("host=h password='secret", "how its password is quoted"),
        ("host=h user= password=secret", "run into the value of user"),
        ("user=me,password=secret", "run into the value of user"),
        ("postgresql://h/d&password=secret", "run into the value of dbname"),
        ("host=h pasword=secret", 'invalid connection option "pasword"'),
        ("Host=h;Username=me;Password=secret", 'invalid connection option "Host"'),
        ("host=h\0 password=secret", "NUL"),
        ("postgresql+psycopg:/me:secret@h/d", "begins with postgresql://"),
        ("me:secret@h", "begins with postgresql://"),
        ("mysql://me:secret@h/d", "not mysql://"),
        ("jdbc:postgresql://h/d?password=secret", "cannot read"),
    ],
)
def test_a_faulty_address_is_refused_with_its_cause_and_without_its_password(given, cause):
    with pytest.raises(UsageError, match=cause) as caught:
        Location.parse(given)
    assert "secret" not in str(caught.value)


def test_libpqs_forms_reach_the_server(postgres):
    url = postgres.new_database()
    open_database(url, create=True).close()
    here, dead = f"127.0.0.1:{postgres.port}", f"127.0.0.1:{free_port()}"
    for hosts in (f"{dead},{here}", f"{quote(str(postgres.folder), safe='')}:{postgres.port}"):
        with open_database(url.replace(here, hosts)) as database, database.read() as connection:
            assert connection.exec_driver_sql("SELECT current_database()").scalar() == url.rpartition("/")[2]
    with pytest.raises(ServiceError, match="authentication failed") as caught:
        open_database(make_conninfo(url, password="wrong secret", sslpassword="secret"))
    assert "secret" not in str(caught.value)


def test_a_run_on_pairs_of_names_and_values_makes_no_file_and_shows_no_password(postgres, tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 2)})
    address = make_conninfo(**conninfo_to_dict(postgres.new_database()))
    done = fleetline("run", "a.in", "--db", address, cwd=tmp_path)
    assert "password=***" in done.stdout + done.stderr
    assert postgres.password[:10] not in done.stdout + done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.in"]


def test_a_sqlite_store_does_not_import_the_postgres_driver(tmp_path):
    code = "import sys, pipeline; pipeline.run('.', db='a=b.db'); print('psycopg' in sys.modules)"
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment()) == b"False\n"
    )
