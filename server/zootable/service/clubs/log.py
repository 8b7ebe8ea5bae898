"""A club's log in the store. It is short and seldom written, so each request reads it whole."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

import structlog
from msgspec import DecodeError
from msgspec.json import Decoder, encode

from zootable.club import limits
from zootable.club.commands import Command, Credentials
from zootable.club.entries import Entry
from zootable.club.fold import Club, begin, fold
from zootable.match.access import hash_token
from zootable.match.fold import Unreadable
from zootable.node.node import Node
from zootable.store.codes import new_code, read_code
from zootable.store.connect import Store
from zootable.store.entries import now
from zootable.store.keys import ALL_CLUB_LOGS, CLUB_PREFIX
from zootable.store.rows import Head, Stored, new_tag
from zootable_protocol.refusals import Code, Refusal

MAX_RACES = 20
_ENTRIES_A_TICK = 100

logger = structlog.get_logger()
_read_entry = Decoder(Entry).decode


class ClubLog(NamedTuple):
    """A club as it was read, and where its log then ended."""

    code: str
    club: Club
    head: Head
    size: int

    @property
    def name_in_store(self) -> str:
        return CLUB_PREFIX + self.code


def credentials_of(token: str | None) -> Credentials:
    return Credentials(token and hash_token(token), token and read_code(token))


def no_such_club() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no club with this code.")


def too_busy() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "This club is too busy. Send the same again soon.")


async def create(store: Store, entries: Sequence[Entry]) -> str:
    log = list(map(_to_stored, entries))
    while await store.logs.put(CLUB_PREFIX + (code := new_code()), log) != "created":
        pass
    return code


async def load(store: Store, code: str) -> ClubLog:
    log = await store.logs.read(CLUB_PREFIX + code)
    if not log:
        raise no_such_club()
    try:
        club = begin(_read_entry(log[0].entry))
        for stored in log[1:]:
            if club.seq % _ENTRIES_A_TICK == 0:
                await asyncio.sleep(0)
            club = fold(club, _read_entry(stored.entry))
    except (DecodeError, UnicodeDecodeError, KeyError, Unreadable) as error:
        logger.error("unreadable_club", club=code, cause=str(error))
        message = "This server cannot read this club's log. It is damaged, or from a newer version."
        raise Refusal(Code.UNREADABLE_MATCH, message) from None
    return ClubLog(code, club, Head(club.seq, log[-1].tag), sum(len(one.entry) for one in log))


async def all_codes(store: Store) -> AsyncIterator[str]:
    async for name in store.logs.codes(ALL_CLUB_LOGS):
        yield name.removeprefix(CLUB_PREFIX)


async def find(node: Node, typed: str, caller: str, shown: Credentials) -> ClubLog:
    """The club that a client named and may see. Guessing either code gets slow."""
    if (code := read_code(typed)) is None:
        raise no_such_club()
    guess = f"{CLUB_PREFIX}{code} {shown.join}"
    try:
        log = await load(node.store, code)
        shown.admit(log.club)
    except Refusal as refusal:
        if refusal.code in (Code.NOT_FOUND, Code.BAD_TOKEN):
            node.throttle.charge_guess(caller, guess, right=False)
        raise
    if not shown.is_organiser(log.club):
        node.throttle.charge_guess(caller, guess, right=True)
    return log


async def append(store: Store, log: ClubLog, entry: Entry) -> bool:
    """False if the log no longer ends where it was read."""
    stored = _to_stored(entry)
    if (
        log.head.seq >= limits.MAX_CLUB_ENTRIES
        or log.size + len(stored.entry) > limits.MAX_CLUB_LOG_BYTES
    ):
        raise Refusal(Code.LOG_FULL, "This club's log is full. Start a new club.")
    return await store.logs.append(log.name_in_store, log.head, stored)


async def reload(store: Store, log: ClubLog) -> ClubLog:
    """After a lost race. The winner may have replaced the token with which our caller came."""
    newer = await load(store, log.code)
    Credentials(log.club.profile.organiser, None).require_organiser(newer.club)
    return newer


async def commit(store: Store, log: ClubLog, command: Command) -> Club:
    """Carry out an organiser's command. On return it is durable."""
    for _ in range(MAX_RACES):
        entry = command.decide(log.club, now())
        if entry is None:
            if await store.logs.confirm(log.name_in_store, log.head):
                return log.club
        elif await append(store, log, entry):
            return fold(log.club, entry)
        log = await reload(store, log)
    raise too_busy()


def _to_stored(entry: Entry) -> Stored:
    return Stored(new_tag(), encode(entry), b"{}")
