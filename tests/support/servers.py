"""Private Redis, Postgres and PgBouncer servers on free loopback ports.

`python -m tests.support.servers` installs the programs that are missing, or says what to install.
"""

import ctypes
import itertools
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import psutil
import pytest

PREFIX = Path(__file__).parents[2] / ".venv" / "servers"
# For each program, its package in Debian and in conda-forge, or None if there is no fit one.
PACKAGES = {
    "postgres": ("postgresql", "postgresql"),
    "redis-server": ("redis-server", "redis-server"),
    "pgbouncer": ("pgbouncer", None),
    "openssl": ("openssl", "openssl"),
    "docker-compose": (None, "docker-compose"),
}
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl


def find(program: str) -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*os.get_exec_path(), *debian, "/usr/sbin", PREFIX / "bin"]
    found = shutil.which(program, path=os.pathsep.join(map(str, folders)))
    return Path(found) if found else None


def require(program: str) -> Path:
    """The program's path. Without it a test is skipped on a laptop, and fails in CI."""
    if not (path := find(program)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{program} is not installed; run `CI=1 python -m tests.support.servers`")
    return path


def free_port() -> int:
    """One below the range for outgoing connections, so that it stays free while its server restarts."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", 12_000 + secrets.randbelow(20_000)))
            return probe.getsockname()[1]


def die_with_parent() -> None:
    """A `preexec_fn`. The parent here is the thread that started the process."""
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def signal_family(pid: int, number: int) -> list[psutil.Process]:
    """Signal a process and its descendants, and return them."""
    family: list[psutil.Process] = []
    with suppress(psutil.NoSuchProcess):
        head = psutil.Process(pid)
        head.suspend()  # so that it starts no child that would be missed
        family = [head, *head.children(recursive=True)]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
    return family


def is_running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server(ABC):
    """Runs inside its `with` block, and dies with the process that started it."""

    program: str

    def __init__(self) -> None:
        self.port = free_port()
        self.password = f"pw{secrets.token_hex(4)}@/ :%{secrets.token_hex(4)}"  # each needs quoting in a URL
        self.options: list[str] = []  # further ones for its program
        self._account: dict[str, Any] = {}
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self._path = require(self.program)
        self.folder = Path(tempfile.mkdtemp(prefix=f"fleetline-{self.program}-"))
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def start(self) -> None:
        """Start it unless it is running, and wait until it answers."""
        log = self.folder / "log"
        if self._process is None:
            with log.open("ab") as output:
                self._process = subprocess.Popen(
                    [self._path, *self._arguments(), *self.options],
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                    preexec_fn=die_with_parent,
                    **self._account,
                )
        deadline = time.monotonic() + 120
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.program} did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.02)

    def crash(self) -> None:
        if self._process is not None:
            family = signal_family(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None
            while any(map(is_running, family)):
                time.sleep(0.01)

    def restart(self) -> None:
        """Crash and start again. Redis comes back empty, and Postgres with what was committed."""
        self.crash()
        self.start()

    def freeze(self) -> None:
        signal_family(self.pid, signal.SIGSTOP)

    def thaw(self) -> None:
        if self._process is not None:
            signal_family(self._process.pid, signal.SIGCONT)

    def _prepare(self) -> None:  # noqa: B027 - not every server has anything to prepare
        pass

    def _leave_root(self) -> None:
        """For a program that refuses to run as root."""
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)

    def _stop(self) -> None:
        self.crash()

    @abstractmethod
    def _arguments(self) -> list[str]: ...

    @abstractmethod
    def _answers(self) -> bool: ...


class Redis(Server):
    program = "redis-server"

    @property
    def url(self) -> str:
        return f"redis://:{quote(self.password, safe='')}@127.0.0.1:{self.port}/0"

    def client(self) -> Any:
        from redis import Redis as Client

        return Client.from_url(self.url, socket_timeout=5, retry=None)

    def flush(self) -> None:
        with self.client() as client:
            client.flushall()

    def _arguments(self) -> list[str]:
        return ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", self.password, "--save", ""]

    def _answers(self) -> bool:
        from redis import RedisError

        with suppress(RedisError), self.client() as client:
            return client.ping()
        return False


class SecureRedis(Redis):
    """Speaks only TLS, under a certificate for 127.0.0.1 that it signed itself."""

    @property
    def certificate(self) -> Path:
        return self.folder / "certificate.pem"

    @property
    def url(self) -> str:
        return f"{super().url.replace('redis:', 'rediss:', 1)}?ssl_ca_certs={self.certificate}"

    def _prepare(self) -> None:
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
        subject = "-subj /CN=fleetline -addext subjectAltName=IP:127.0.0.1"
        command = [require("openssl"), *request.split(), *subject.split(), "-out", self.certificate]
        subprocess.run(command, cwd=self.folder, capture_output=True, check=True)

    def _arguments(self) -> list[str]:
        tls = f"--port 0 --tls-port {self.port} --tls-key-file key.pem --tls-auth-clients no"
        return [*super()._arguments(), *tls.split(), "--tls-cert-file", str(self.certificate)]


class Postgres(Server):
    program = "postgres"
    user = "fleetline"
    authentication = "scram-sha-256"
    _numbers = itertools.count(1)

    @property
    def url(self) -> str:
        return self.url_of("postgres")

    def url_of(self, database: str) -> str:
        return f"postgresql://{self.user}:{quote(self.password, safe='')}@127.0.0.1:{self.port}/{database}"

    def new_database(self, name: str | None = None, template: str = "template1") -> str:
        """The URL of a new database, which is empty unless its `template` is not."""
        import psycopg

        name = name or f"test_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url_of(name)

    def drop_database(self, url: str) -> None:
        """Delete a database, which is quick while its files have not reached the disk."""
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _prepare(self) -> None:
        self._leave_root()
        (self.folder / "password").write_text(self.password)
        (self.folder / "password").chmod(0o644)  # the folder itself is private
        options = (
            f"-D data --auth={self.authentication} --pwfile=password --encoding=UTF8 --locale=C --no-sync"
        )
        subprocess.run(
            [self._path.resolve().with_name("initdb"), "-U", self.user, *options.split()],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            check=True,
            **self._account,
        )

    def _stop(self) -> None:
        if self._process is not None:
            # Unlike SIGKILL, this lets it free its shared memory.
            self.thaw()
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def _arguments(self) -> list[str]:
        # Without fsync a commit still survives the death of every process, though not of the machine.
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": self.folder,
            "fsync": "off",
            "full_page_writes": "off",
            "dynamic_shared_memory_type": "mmap",
        }
        return ["-D", "data", *(f"--{name}={value}" for name, value in settings.items())]

    def _answers(self) -> bool:
        import psycopg

        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
            return True
        return False


class PgBouncer(Server):
    """Stands before a Postgres server, in session mode and otherwise with its default settings."""

    program = "pgbouncer"

    def __init__(self, behind: Postgres) -> None:
        super().__init__()
        self._behind = behind

    def before(self, url: str) -> str:
        """The URL that reaches the same database through PgBouncer."""
        return url.replace(f":{self._behind.port}/", f":{self.port}/")

    def _prepare(self) -> None:
        self._leave_root()
        files = {
            "users": f'"{self._behind.user}" "{self._behind.password}"\n',
            "ini": f"[databases]\n* = host=127.0.0.1 port={self._behind.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = scram-sha-256\nauth_file = users\n",
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o644)

    def _arguments(self) -> list[str]:
        return ["ini"]

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    server = Postgres()
    server.options += ["--autovacuum=off"]  # it would change a query's plan at no set moment
    server.authentication = "md5"  # SCRAM is slow by design, and the tests connect thousands of times
    with server:
        yield server


@pytest.fixture(scope="session")
def redis() -> Iterator[Redis]:
    with Redis() as server:
        yield server


def _install_from_debian(packages: list[str]) -> None:
    """With a policy in force that keeps the packages from starting their system services."""
    policy = Path("/usr/sbin/policy-rc.d")
    ours = not policy.exists()
    if ours:
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
    try:
        for command in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(
                ["apt-get", "-qq", *command], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            )
    finally:
        if ours:
            policy.unlink()


def install() -> int:
    """Only CI insists on docker-compose, and only there is a program that stays missing an error."""
    in_ci = bool(os.environ.get("CI"))

    def missing() -> list[str]:
        return [name for name in PACKAGES if (in_ci or name != "docker-compose") and not find(name)]

    debian = [package for name in missing() if (package := PACKAGES[name][0])]
    if debian and os.geteuid() == 0 and shutil.which("apt-get"):
        _install_from_debian(debian)
    forge = [package for name in missing() if (package := PACKAGES[name][1])]
    if forge and shutil.which("micromamba"):
        action = "install" if (PREFIX / "conda-meta").exists() else "create"
        options = ["--yes", "--quiet", "--prefix", str(PREFIX), "--override-channels", "-c", "conda-forge"]
        subprocess.run(["micromamba", action, *options, *forge])
    for name in missing():
        package, conda = PACKAGES[name]
        ways = filter(None, [package and f"`apt-get install {package}`", conda and f"conda-forge's {conda}"])
        print(f"{name} is missing, and its tests cannot run. Try {', or '.join(ways)}.", file=sys.stderr)
    return int(in_ci and bool(missing()))


if __name__ == "__main__":
    sys.exit(install())
