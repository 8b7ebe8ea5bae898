"""Routes for clubs. The bearer is the organiser's token or, to look and sit down, the join code."""

from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from starlette.responses import Response

from zootable.club import limits as club_limits
from zootable.club.commands import ChangeProfile, SetRoster
from zootable.club.entries import ProfileEntry
from zootable.club.fold import begin
from zootable.club.spreadsheet import HEADINGS, results_csv
from zootable.club.standings import standings
from zootable.club.views import club_view, table_view
from zootable.live.room import Room
from zootable.match.access import hash_token
from zootable.match.commands.club_table import EndAll, LastRoundForAll, PauseAll, Release
from zootable.match.commands.situation import Command
from zootable.match.names import clean_name
from zootable.node import limits
from zootable.node.work import Priority
from zootable.service.clubs import log as club_log
from zootable.service.clubs import matches, rounds, seating
from zootable.service.clubs.log import ClubLog, credentials_of
from zootable.store.codes import new_code, new_token, read_code
from zootable.store.entries import now
from zootable.web.call import Call
from zootable.web.endpoint import Endpoint, decode_body
from zootable_protocol import bodies, clubs
from zootable_protocol.refusals import Code, Refusal

T = TypeVar("T")

_BYTES_A_TABLE = 1024


async def create(call: Call) -> clubs.ClubMade:
    """Make a club, which the caller organises."""
    call.require_passphrase()
    body, size = await _large_body(call, clubs.NewClub)
    name, token = clean_name(body.name, club_limits.MAX_CLUB_NAME), new_token()
    first = ProfileEntry(now(), name, hash_token(token), new_code())
    lines = clubs.Roster(tuple(map(clubs.RosterLine, body.roster)))
    roster = SetRoster(lines).decide(begin(first), first.at)
    call.charge(limits.NEW_TABLES)
    await call.charge_storage(size)
    code = await club_log.create(call.node.store, [first, roster] if roster else [first])
    return clubs.ClubMade(code, token, first.join)


async def view(call: Call) -> clubs.ClubView:
    """The roster, and the tables of the newest round."""
    log = await _club(call)
    rooms = await matches.open_rooms(call.rooms, log.club.current_matches)
    await matches.for_each(list(rooms.values()), lambda room: room.presence.sync())
    tables = {
        number: table_view(room.code, room.match, room.access, room.presence.attendance.online)
        for number, room in rooms.items()
    }
    shown = club_view(log.code, log.club, tables)
    shown.organiser = credentials_of(call.token).is_organiser(log.club)
    return shown


async def change(call: Call, body: clubs.ClubChange) -> bodies.Done:
    """Rename the club, or replace the organiser's token or the join code."""
    log, join = await _own_club(call), new_code() if body.new_join else None
    command = ChangeProfile(body.name, body.token and hash_token(body.token), join)
    return bodies.Done((await club_log.commit(call.node.store, log, command)).seq)


async def delete(call: Call) -> bodies.Empty:
    """Delete the club and all its matches, running ones too."""
    await matches.delete_club(call.node.store, await _own_club(call))
    return bodies.Empty()


async def set_roster(call: Call) -> bodies.Done:
    """Replace the roster. Those who are left out keep their results."""
    log = await _own_club(call)
    body, size = await _large_body(call, clubs.Roster)
    await call.charge_storage(size)
    return bodies.Done((await club_log.commit(call.node.store, log, SetRoster(body))).seq)


async def deal(call: Call) -> clubs.RoundMade:
    """Make a round's tables, with each seat vacant and named. A table starts when it is full."""
    log = await _own_club(call)
    body, size = await _large_body(call, clubs.NewRound)
    call.charge(limits.NEW_TABLES)
    await call.charge_storage(
        size + _BYTES_A_TABLE * min(len(body.tables), club_limits.MAX_TABLES_A_ROUND)
    )
    return clubs.RoundMade(await rounds.deal(call.rooms, log, body))


async def pause_all(call: Call, body: bodies.Pause) -> bodies.Empty:
    """Stop every table, its clock and its bots, or let them go on."""
    return await _command_all(call, PauseAll(body.paused))


async def last_round_for_all(call: Call) -> bodies.Empty:
    """Call the last round at every table."""
    return await _command_all(call, LastRoundForAll())


async def end_all(call: Call) -> bodies.Empty:
    """End every game now, as it stands, and close the tables that never began."""
    return await _command_all(call, EndAll())


async def claim(call: Call, body: clubs.SeatClaim) -> clubs.SeatsClaimed:
    """Take one member's seat, or a whole table, in the newest round."""
    return await seating.claim_seats(call.rooms, await _club(call), body)


async def assign(call: Call, body: clubs.Occupant) -> bodies.Done:
    """Seat a bot or a latecomer, or give a member their seat back from a bot."""
    log = await _own_club(call)
    room = await _table(call, log)
    await seating.assign(call.rooms, log, room, call.named_seat(), body)
    return bodies.Done(room.match.seq)


async def release(call: Call) -> bodies.Done:
    """Take a table, or with `seat` one seat, from its devices, so that others can claim it."""
    room, seat = await _table(call, await _own_club(call)), call.number("seat")
    await (seating.release_table(room) if seat is None else room.submit(Release(seat), None))
    return bodies.Done(room.match.seq)


async def results(call: Call) -> clubs.ClubResults:
    """The standings, and every match of every round."""
    log = await _club(call)
    call.charge(limits.HEAVY_REQUESTS)
    played = await rounds.match_results(call.rooms, log)
    return clubs.ClubResults(standings(log.club, played), played)


async def spreadsheet(call: Call) -> Response:
    """A row for each player in each match, as CSV in UTF-8 with a byte order mark."""
    log, language = await _club(call), call.request.query_params.get("language", "en")
    if language not in HEADINGS:
        raise Refusal(Code.MALFORMED, f"language is {' or '.join(HEADINGS)}.")
    call.charge(limits.HEAVY_REQUESTS)
    played = await rounds.match_results(call.rooms, log)
    job = partial(results_csv, log.club.members, played, language, _utc)
    file = await call.node.work.run(Priority.REPLAY, call.caller, job)
    headers = {
        "cache-control": "no-store",
        "content-disposition": 'attachment; filename="results.csv"',
        "x-content-type-options": "nosniff",
    }
    return Response(file, headers=headers, media_type="text/csv")


async def _club(call: Call) -> ClubLog:
    typed = call.request.path_params["club"]
    return await club_log.find(call.node, typed, call.caller, credentials_of(call.token))


async def _own_club(call: Call) -> ClubLog:
    log = await _club(call)
    credentials_of(call.token).require_organiser(log.club)
    return log


async def _table(call: Call, log: ClubLog) -> Room:
    code = read_code(call.request.path_params["match"])
    if code is None or code not in log.club.matches:
        raise Refusal(Code.NO_SUCH_MATCH, "This club has no match with this code.")
    return await call.rooms.open(code)


async def _command_all(call: Call, command: Command) -> bodies.Empty:
    log = await _own_club(call)
    call.charge(limits.HEAVY_REQUESTS)
    await matches.command_all(call.rooms, log, command)
    return bodies.Empty()


async def _large_body(call: Call, kind: type[T]) -> tuple[T, int]:
    """A body that may hold a whole roster, and its size."""
    body = await call.read_body(club_limits.MAX_CLUB_BODY_BYTES)
    return decode_body(body, kind), len(body)


def _utc(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y-%m-%d %H:%M}"


CLUB = "/api/clubs/{club}"
TABLE = CLUB + "/tables/{match}"

ENDPOINTS = (
    Endpoint(
        "POST", "/api/clubs", create, 201, takes=clubs.NewClub, token="unused", passphrase=True
    ),
    Endpoint("GET", CLUB, view),
    Endpoint("PATCH", CLUB, change),
    Endpoint("DELETE", CLUB, delete),
    Endpoint("PUT", f"{CLUB}/roster", set_roster, takes=clubs.Roster),
    Endpoint("POST", f"{CLUB}/rounds", deal, 201, takes=clubs.NewRound),
    Endpoint("POST", f"{CLUB}/pause", pause_all),
    Endpoint("POST", f"{CLUB}/last-round", last_round_for_all),
    Endpoint("POST", f"{CLUB}/end", end_all),
    Endpoint("POST", f"{CLUB}/seats", claim),
    Endpoint("PUT", f"{TABLE}/seats/{{seat}}", assign),
    Endpoint("POST", f"{TABLE}/release", release, query=("seat",)),
    Endpoint("GET", f"{CLUB}/results", results),
    Endpoint("GET", f"{CLUB}/results.csv", spreadsheet, query=("language",), gives=clubs.Csv),
)
