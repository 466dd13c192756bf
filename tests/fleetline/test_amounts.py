import pytest

from fleetline import UsageError
from fleetline.amounts import amount, seconds, size


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (amount, "5,000", 5000),
        (amount, "1,000,000", 10**6),
        (amount, "10,00,000", 10**6),
        (amount, "1,234.5k", 1_234_500),
        (amount, "1.250k", 1250),
        (amount, "1.5k", 1500),
        (amount, "1e9", 10**9),
        (amount, "30G", 30 * 10**9),
        (seconds, "2", 2),
        (seconds, ".5 s", 0.5),
        (seconds, "250ms", 0.25),
        (size, "256", 256 * 2**20),
        (size, "64kb", 64 * 2**10),
        (size, "1.5 GiB", 3 * 2**29),
    ],
)
def test_a_number_is_multiplied_by_its_unit(read, text, value):
    assert read("--option", text) == value


@pytest.mark.parametrize("read", [amount, seconds, size])
@pytest.mark.parametrize("text", ["", "0", "-1", "k", "nan", "inf", "1e99", "5 miles", "5b"])
def test_anything_else_is_refused_with_the_options_name(read, text):
    with pytest.raises(UsageError, match=f"^--option: expected .*; found {text!r}$"):
        read("--option", text)


@pytest.mark.parametrize("read", [amount, seconds, size])
@pytest.mark.parametrize(
    "text", ["1,5", "1,5G", "1,25k", "0,500M", "1,5000", "1234,567", "1.000,5", ",5", "5,"]
)
def test_a_decimal_comma_is_refused(read, text):
    with pytest.raises(UsageError):
        read("--option", text)


@pytest.mark.parametrize(
    ("read", "text"), [(amount, "10.000"), (amount, "1,500G"), (seconds, "1,500"), (size, "1,500G")]
)
def test_what_could_be_a_thousand_times_off_is_refused(read, text):
    with pytest.raises(UsageError):
        read("--option", text)
