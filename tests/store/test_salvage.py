import re

import pytest
import redis

from tests.cli.command import mistake, output
from tests.store.folders import (
    CODES,
    GONE,
    LENGTH,
    LOGS,
    REFUSED,
    change,
    incremental,
    opened,
    stored_bytes,
)
from zootable.store import keys
from zootable.store.aof import Unparsed, read_commands, whole_length
from zootable.store.embedded import embedded_store
from zootable.store.salvage import repair

ONE_BYTE = {name: damage for name, damage in REFUSED.items() if "past the end" not in name} | {
    "a higher last id": change(b"\n33-0\r", b"\n93-0\r"),
    "an entry": change(b'"n":17', b'"n":77'),
}


@pytest.mark.parametrize("damage", ONE_BYTE)
def test_one_wrong_byte_costs_no_move(data, damage):
    ONE_BYTE[damage](data)
    before = stored_bytes(data)
    report = repair(data)
    assert (report.whole, report.shortened, report.unreadable_bytes) == (len(CODES), {}, 0)
    assert {file.name: file.read_bytes() for file in report.originals.iterdir()} == before
    assert opened(data) == LOGS


def test_a_wrong_id_from_before_checksums_is_mended_by_its_neighbours(data):
    text = re.sub(rb"\$3\r\nsum\r\n\$\d+\r\n\d+\r\n", b"", incremental(data).read_bytes())
    incremental(data).write_bytes(text.replace(b"*11\r\n", b"*9\r\n"))
    REFUSED["a higher id"](data)
    REFUSED["a lower last id"](data)
    repair(data)
    assert opened(data) == LOGS


def test_a_lost_entry_takes_only_its_own_match_back_and_is_named(data):
    change(b"CCCCCCCC-17\r\n$5\r\nentry", bytes(30))(data)
    assert "zootable repair" in mistake("list", "--data", data)
    said = output("repair", "--data", data)
    assert "Saved 2 matches" in said
    assert "CCCCCCCC goes back to entry 16" in said
    assert opened(data) == LOGS | {"CCCCCCCC": LOGS["CCCCCCCC"][:16]}


def test_deletions_expiries_and_other_keys_are_kept_as_they_were(data):
    with embedded_store(data) as url, redis.from_url(url) as store:
        store.delete(keys.log_key(CODES[0]))
        store.expire(keys.log_key(CODES[1]), 900)
        store.set("zootable:push:key", "secret")
    # The time for which the third table was first kept has long passed.
    text = incremental(data).read_bytes()
    incremental(data).write_bytes(
        re.sub(rb"(DDDD}:log\r\n\$13\r\n)\d+", rb"\g<1>1" + b"0" * 12, text)
    )
    repair(data)
    with embedded_store(data) as url, redis.from_url(url) as store:
        assert [store.xlen(keys.log_key(code)) for code in CODES] == [0, LENGTH, LENGTH]
        assert 0 < store.ttl(keys.log_key(CODES[1])) <= 900
        assert store.get("zootable:push:key") == b"secret"


@pytest.mark.parametrize("loss", GONE)
def test_with_nothing_to_save_the_store_starts_empty(data, loss):
    GONE[loss](data)
    assert repair(data).whole == 0
    assert opened(data) == {}


def test_a_running_server_must_be_stopped_first(data):
    with embedded_store(data):
        assert "Stop it first" in mistake("repair", "--data", data)


COMMANDS = [[b"SET", b"key", b"a value of some length"], [b"DEL", b"key"]]
FILE = b"".join(
    b"*%d\r\n" % len(command) + b"".join(b"$%d\r\n%b\r\n" % (len(arg), arg) for arg in command)
    for command in COMMANDS
)


def test_a_file_cut_at_any_byte_is_torn():
    second = FILE.index(b"*2")
    for size in range(len(FILE)):
        assert whole_length(FILE[:size] + bytes(size % 3)) == (second if size >= second else 0)


def test_any_framing_byte_is_mended():
    framing = re.finditer(rb"[*$]\d+|\r\n", FILE)
    for place in (place for found in framing for place in range(*found.span())):
        for byte in b"x9*$":
            found = read_commands(FILE[:place] + bytes([byte]) + FILE[place + 1 :])
            read = [c for f in found for c in (f.mended if isinstance(f, Unparsed) else [f[1]])]
            assert read == COMMANDS, (place, byte)
