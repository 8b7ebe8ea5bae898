import random
import shutil
import uuid

import pytest
import redis
from msgspec import ValidationError
from msgspec.json import encode
from msgspec.structs import replace

from tests.rig.matches import Playout, every_game
from tests.store.folders import change, incremental, on, opened
from zootable.bundles.registry import GAMES
from zootable.live.folded_log import FoldedLog
from zootable.match.access import Meta
from zootable.store import keys, sealed
from zootable.store.connect import connect
from zootable.store.embedded import embedded_store
from zootable.store.entries import read_entry, read_meta, to_stored
from zootable.store.files import DamagedFiles
from zootable.store.rows import Head, Stored, damage_in, sealed_row
from zootable.store.salvage import repair
from zootable_protocol.frames import Act, Undo
from zootable_protocol.record import ActEntry

CODE = "SEA1ED00"


def played(rules, seed=0):
    """A log as people leave it: moves seconds apart, each under a random id."""
    luck, at, log = random.Random(seed), 1_800_000_000_000, []
    for entry in Playout(rules, rules.max_players, seed=seed).finish().entries:
        move = Meta(id=str(uuid.UUID(int=luck.getrandbits(128))), asked=luck.getrandbits(32))
        at += luck.randrange(-50, 20_000)
        meta = move if isinstance(entry, ActEntry) else Meta(token="竹" * 8)
        log.append(to_stored(replace(entry, at=at), meta))
    return log


LOG = played(GAMES["touch"])
END = len(LOG)
KEY = keys.log_key(CODE)


def folded(log):
    result = FoldedLog(log[0])
    for stored in log[1:]:
        result.read(stored)
    return result


def entries_of(log):
    return [stored.entry for stored in log]


async def store_and_seal(store):
    await store.logs.put(CODE, LOG)
    assert not await store.logs.is_sealed(CODE)
    assert await store.logs.seal(CODE, LOG, END)
    assert await store.logs.is_sealed(CODE)


@every_game
def test_entries_and_tokens_come_back_byte_for_byte_and_each_move_is_still_known(rules):
    log = played(rules)
    packed = sealed.pack(log, len(log))
    after = list(map(Stored._make, sealed.unpack(packed)[1]))
    assert entries_of(after) == entries_of(log)
    assert sealed.pack(after, len(log)) == packed
    assert sealed.unpack(packed, slice(7, 20)) == (len(log), after[7:20])
    access = folded(after).access
    for seq, (stored, now) in enumerate(zip(log, after, strict=True), 1):
        if (move_id := read_meta(stored.meta).id) is None:
            assert now.meta == stored.meta
            continue
        entry = read_entry(stored.entry)
        receipt = access.receipt(entry.seat, move_id)
        assert receipt.seq == seq
        assert receipt.is_for(Act(move_id, seq - 1, entry.action))
        others = [Act(move_id, seq, entry.action), Act(move_id, seq - 1, ("x",)), Undo(move_id, 3)]
        assert not any(map(receipt.is_for, others))


def test_what_looks_like_a_time_or_comes_from_a_newer_version_is_kept():
    log = [
        (b"a", encode({"name": '"at":12,"seat":1,\0', "at": 0}), b'{"id":"a","asked":1,"new":2}'),
        (b"b", b'{"at":1.5,"seat":12,"n":1}', b"{}"),
        (b"c", b'{"in":{"at":7,"seat":0,"n":1},"at":123456789012345678901,"seat":1,"n":1}', b"{}"),
    ]
    assert sealed.unpack(sealed.pack(log, 1))[1] == log


async def test_a_sealed_log_is_read_added_to_and_compared_like_any_other(tmp_path):
    with embedded_store(tmp_path) as url:
        async with connect(url) as store:
            logs, extra = store.logs, LOG[3]._replace(tag=b"extra")
            await store_and_seal(store)
            whole = await logs.read(CODE)
            for first, last in [(1, 5), (9, END), (END, END), (END - 1, 999), (END + 1, 999)]:
                assert await logs.read(CODE, first, last) == whole[first - 1 : last]
            assert (entries_of(whole), whole[-1].tag) == (entries_of(LOG), LOG[-1].tag)
            assert await logs.last(CODE) == whole[-1]

            other = played(GAMES["touch"], seed=1)
            offers = [LOG, whole, LOG[:9], whole[:9], other[:9], other, [*LOG, extra]]
            outcomes = ["same", "same", "ahead", "ahead", "different", "different", "extended"]
            assert [await logs.put(CODE, offer) for offer in offers] == outcomes

            assert not await logs.seal(CODE, LOG, END)
            assert not await logs.create_sealed(CODE, other)
            assert await logs.append(CODE, Head(len(LOG) + 1, b"extra"), extra)
            assert await logs.confirm(CODE, Head(len(LOG), LOG[-1].tag))
            assert await logs.read(CODE) == [*whole, extra, extra]
            assert not await logs.is_sealed(CODE)
            assert await logs.seal(CODE, [*whole, extra, extra], END)
            tags = [each.tag for each in await logs.read(CODE, END)]
            assert tags == [LOG[-1].tag, b"extra", b"extra"]
            assert await logs.put(CODE, LOG) == "ahead"

            # A backup of it continues a copy from mid-game, also one that an older version took.
            for code, backup in {"A": whole, "B": [sealed_row(KEY, LOG, END)]}.items():
                await logs.put(code, LOG[:9])
                assert await logs.put(code, backup) == "extended"
                assert await logs.read(code) == LOG[:9] + whole[9:]
            await logs.put("C", other[:9])
            assert await logs.put("C", whole) == "different"


def test_a_kill_at_any_point_of_sealing_leaves_the_whole_log(tmp_path):
    with embedded_store(tmp_path) as url:
        on(url, store_and_seal)
    file = incremental(tmp_path).read_bytes()
    begins = file.rindex(b"*1\r\n$5\r\nMULTI")
    for cut in (begins + 70, begins + 900, len(file) - 14, len(file)):
        data = tmp_path / str(cut)
        opened(data)
        incremental(data).write_bytes(file[:cut])
        (data / "store/sizes.json").unlink()
        assert entries_of(opened(data)[CODE]) == entries_of(LOG)


def spoil(count):
    def damage(data):
        text = incremental(data).read_bytes()
        place = text.index(b'{"type":"sealed"') + 200
        wrong = bytes(byte ^ 1 for byte in text[place : place + count])
        incremental(data).write_bytes(text[:place] + wrong + text[place + count :])

    return damage


DAMAGE = {
    "one byte": spoil(1),
    "many bytes": spoil(40),
    "its type": change(b'"sealed"', b'"sealad"'),
    "its key": change(b"00}:log\r", b"01}:log\r", last=True),
    "its id": change(b"\n%d-0\r" % END, b"\n%d-0\r" % (END - 1), last=True),
}


@pytest.fixture(scope="module")
def sealed_data(tmp_path_factory):
    data = tmp_path_factory.mktemp("sealed")
    with embedded_store(data) as url:
        on(url, store_and_seal)
    return data


@pytest.mark.parametrize(
    ("damage", "is_rewritten"),
    [(name, False) for name in DAMAGE] + [(name, True) for name in DAMAGE if name != "many bytes"],
)
def test_a_damaged_seal_is_declined_and_repaired(tmp_path, sealed_data, damage, is_rewritten):
    data = shutil.copytree(sealed_data, tmp_path / "data")
    if is_rewritten:  # Without the rows from before the seal.
        text = incremental(data).read_bytes()
        begins, ends = text.rindex(b"*11\r\n$4\r\nXADD"), text.rindex(b"*1\r\n$4\r\nEXEC")
        incremental(data).write_bytes(text[begins:ends])
        (data / "store/sizes.json").unlink()
    DAMAGE[damage](data)
    try:
        verdict = damage_in(opened(shutil.copytree(data, tmp_path / "copy"))[CODE])
    except DamagedFiles as error:
        verdict = str(error)
    assert "damaged" in verdict
    assert repair(data).whole == 1
    assert {code: entries_of(log) for code, log in opened(data).items()} == {CODE: entries_of(LOG)}


def test_an_older_version_finds_an_entry_that_it_does_not_know(tmp_path, sealed_data):
    data = shutil.copytree(sealed_data, tmp_path / "data")
    with embedded_store(data) as url, redis.from_url(url) as raw:
        ((_, row),) = raw.xrange(KEY, 1)
    assert row[b"tag"] != LOG[-1].tag, "a node that has the match in memory would not notice"
    with pytest.raises(ValidationError, match="sealed"):
        read_entry(row[b"entry"])
