"""A broker behind TLS."""

import pytest

from fleetline.errors import ServiceError, UsageError
from tests.support.cluster import Cluster, answers_in
from tests.support.servers import SecureRedis
from workers.cluster.publisher import check_broker


@pytest.fixture(scope="module")
def secure():
    with SecureRedis() as server:
        yield server


def test_a_run_goes_through_it(secure, corpus, undisturbed, tmp_path):
    with Cluster(tmp_path, str(tmp_path / "store.db"), secure.url) as cluster:
        cluster.add_worker()
        cluster.run(corpus, "--out", "answers").finish()
        assert (answers_in(tmp_path / "answers"), cluster.results()) == undisturbed


def test_its_certificate_and_its_name_are_checked_unless_the_url_says_otherwise(secure):
    untrusted, misnamed = secure.url.partition("?")[0], secure.url.replace("@127.0.0.1", "@localhost")
    for url, cause in ((untrusted, "self.signed"), (misnamed, "Hostname mismatch")):
        with pytest.raises(ServiceError, match=f"{cause}.*check the host's name, and ssl_ca_certs"):
            check_broker(url)
    check_broker(f"{untrusted}?ssl_cert_reqs=CERT_NONE")
    check_broker(f"{misnamed}&ssl_check_hostname=False")


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("ssl_cert_reqs=yes", "ssl_cert_reqs is required or none"),
        ("ssl_cert_reqs=", "ssl_cert_reqs is required or none"),
        ("ssl_check_hostname=no", "ssl_check_hostname is true or false"),
        ("ssl_ca_cert=ca.pem", "its parameters may be ssl_ca_certs, "),
        ("ssl_ca_certs=absent.pem", "ssl_ca_certs names no file"),
        ("ssl_certfile=/", "ssl_certfile names no file"),
        (f"ssl_keyfile={__file__}", "ssl_keyfile needs ssl_certfile"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_parameter_is_named(secure, parameters, cause):
    with pytest.raises(UsageError, match=cause) as caught:
        check_broker(f"rediss://:secret@127.0.0.1:{secure.port}?{parameters}&ssl_password=secret")
    assert "secret" not in str(caught.value)
