"""A data folder with matches in it, and ways to damage its files."""

import asyncio
import shutil

from zootable.store.connect import connect
from zootable.store.embedded import embedded_store
from zootable.store.logs import FOREVER
from zootable.store.rows import Head, Stored

CODES = ["AAAAAAAA", "CCCCCCCC", "DDDDDDDD"]
LENGTH = 33
LOGS = {
    code: [
        Stored(f"{code}-{n}".encode(), f'{{"name":"小美 {code}","n":{n}}}'.encode(), b"{}")
        for n in range(1, LENGTH + 1)
    ]
    for code in CODES
}


def on(url, work):
    async def connected():
        async with connect(url) as store:
            return await work(store)

    return asyncio.run(connected())


async def play(store):
    """Entry by entry and table by table, as a server writes. Each table was once due to expire."""
    for code, log in LOGS.items():
        await store.logs.put(code, log[:1], seconds=5000)
    for seq in range(1, LENGTH):
        for code, log in LOGS.items():
            head, seconds = Head(seq, log[seq - 1].tag), FOREVER if seq == 1 else -1
            assert await store.logs.append(code, head, log[seq], seconds)


async def contents(store):
    return {code: await store.logs.read(code) async for code in store.logs.codes()}


def opened(data):
    with embedded_store(data) as url:
        return on(url, contents)


def incremental(data):
    (file,) = data.glob("store/appendonlydir/*.incr.aof")
    return file


def manifest(data):
    return data / "store/appendonlydir/appendonly.aof.manifest"


def stored_bytes(data):
    return {file.name: file.read_bytes() for file in data.glob("store/appendonlydir/*")}


def change(old, new, last=False):
    """Damage to the first place, or the last, where the incremental file has `old`."""

    def damage(data):
        text = incremental(data).read_bytes()
        before, found, after = (text.rpartition if last else text.partition)(old)
        assert found
        incremental(data).write_bytes(before + new + after)

    return damage


def crashed(damage):
    """The same after a crash, or in a folder from the first release: no sizes were noted."""

    def both(data):
        (data / "store/sizes.json").unlink(missing_ok=True)
        damage(data)

    return both


REFUSED = {
    "a higher id": change(b"\n17-0\r", b"\n97-0\r"),
    "a lower id": change(b"\n17-0\r", b"\n11-0\r"),
    "a lower last id": change(b"\n33-0\r", b"\n13-0\r", last=True),
    "the key of a last entry": change(b"{DDDDDDDD}", b"{DDDDDDDX}", last=True),
    "the database": change(b"SELECT\r\n$1\r\n0", b"SELECT\r\n$1\r\n1"),
    "a command's name": change(b"XADD", b"XADE", last=True),
    "a dollar": change(b"$4\r\n17-0", b"#4\r\n17-0"),
    "a count": change(b"*11\r\n", b"*10\r\n", last=True),
    "the last count": change(b"*11\r\n", b"*91\r\n", last=True),
    "a length, near the end": crashed(change(b"$11\r\nCCCCCCCC-33", b"$91\r\nCCCCCCCC-33")),
    "the last length": crashed(change(b"$2\r\n{}", b"$9\r\n{}", last=True)),
    "a length, past the end": crashed(change(b"$4\r\n17-0", b"$444444\r\n")),
    "no manifest": crashed(lambda data: manifest(data).unlink()),
    "an empty manifest": crashed(lambda data: manifest(data).write_text("")),
    "half a manifest": crashed(
        lambda data: manifest(data).write_text(manifest(data).read_text().splitlines(True)[0])
    ),
}
"""Damage that the store must not start on. All but the length past the end is one byte, or less."""

GONE = {
    "no incremental file": lambda data: incremental(data).unlink(),
    "an emptied file": lambda data: incremental(data).write_bytes(b""),
    "no files": lambda data: shutil.rmtree(manifest(data).parent),
}
