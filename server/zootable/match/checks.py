"""Whether an entry may come next. Live play and the verifying of records both ask here.

A released check may be loosened but never tightened, or some old record would no longer open.
"""

import json

from msgspec.structs import replace

from zootable.games.interface import AnyRules
from zootable.match.names import clean_name
from zootable.match.state import MAX_ENTRIES, Match, Table, colours_of, is_person
from zootable_protocol import record
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Options, Seat

_ROOM_TO_SEAT_A_FORK = 100
_UNDO_BARRIERS = {
    "chance": "Something was rolled or drawn, so that move stands.",
    "shown": "Something hidden was shown, so that move stands.",
    None: "There is no move of yours to take back in this turn.",
}


def check_creation(rules: AnyRules, entry: record.CreateEntry) -> None:
    check_options(rules, entry.options)
    if not entry.host < len(entry.seats) <= rules.max_players:
        raise Refusal(Code.NO_SUCH_SEAT, "The seats do not fit the game, or lack the host's.")
    for number, player in enumerate(entry.seats):
        _check_player(rules, entry.seats, number, player)
    _check_first(entry.first, rules.max_players)


def check(match: Match, entry: record.Entry) -> None:
    """Raise the refusal that `entry` earns, if any. Who may ask for it is the caller's business."""
    table = match.table
    if match.seq >= MAX_ENTRIES - _ROOM_TO_SEAT_A_FORK:
        _check_room(match, entry)
    match entry:
        case record.ActEntry():
            _check_act(match, entry)
        case record.UndoEntry():
            _check_undo(match, entry)
        case record.HintEntry():
            check_hint(match, entry.seat)
        case record.JoinEntry():
            _check_join(match, entry)
        case record.LeaveEntry():
            require_open(table)
            seat_at(table, entry.seat)
            if all(number == entry.seat for number in table.people):
                raise Refusal(Code.NOT_YOUR_SEAT, "The last person cannot leave a table behind.")
        case record.ConfigureEntry():
            _check_configure(match, entry)
        case record.ProfileEntry():
            _check_profile(match, entry)
        case record.StartEntry():
            _check_start(match, entry)
        case record.HandOverEntry():
            require_playing(table)
            _require_person(table, entry.seat, entry.by)
        case record.ReseatEntry():
            require_unfinished(table)
            _require_person(table, entry.seat, entry.by)
        case record.AccessEntry():
            _require_person(table, entry.seat)
        case record.LastRoundEntry() | record.PauseEntry() if entry.organiser:
            # Before the start too, so that a table that fills up late does as the others do.
            _require_club(table)
            seat_at(table, entry.seat)
        case record.LastRoundEntry() | record.PauseEntry() | record.EndEntry():
            require_playing(table)
            if entry.organiser:
                _require_club(table)
            else:
                _require_person(table, entry.seat)
        case record.AssignEntry():
            _check_assign(match, entry)
        case record.ForkEntry():
            _check_fork(match, entry)
        case record.StopEntry() if not match.must_stop:
            raise Refusal(Code.ILLEGAL, "A match is stopped only when its log is full.")
        case record.CreateEntry():
            raise Refusal(Code.ILLEGAL, "A match is created only by its first entry.")


def check_options(rules: AnyRules, options: Options) -> None:
    for name, value in options.items():
        if name not in rules.options:
            known = ", ".join(rules.options) or "none"
            raise Refusal(
                Code.BAD_OPTION, f"{rules.id} has no option {_quote(name)}. It has: {known}."
            )
        if value not in rules.options[name].choices:
            choices = " or ".join(map(_quote, rules.options[name].choices))
            raise Refusal(Code.BAD_OPTION, f"Option {name} is {choices}, not {_quote(value)}.")
    if missing := rules.options.keys() - options.keys():
        raise Refusal(Code.BAD_OPTION, f"Option {min(missing)} has no value.")


def check_hint(match: Match, seat: int) -> None:
    if not match.table.settings.hints:
        raise Refusal(Code.HINTS_OFF, "The host has turned hints off.")
    require_turn(match, seat)


def require_open(table: Table) -> None:
    if table.status != "open":
        raise Refusal(Code.ALREADY_STARTED, "This match has already started.")


def require_playing(table: Table) -> None:
    if table.status == "open":
        raise Refusal(Code.NOT_STARTED, "This match has not started yet.")
    require_unfinished(table)


def require_finished(table: Table, wanted: str) -> None:
    if table.status != "finished":
        raise Refusal(Code.NOT_FINISHED, f"{wanted} must wait until the match is over.")


def require_turn(match: Match, seat: int) -> None:
    _require_unpaused(match.table)
    if match.turn != seat:
        why = {"open": "The match has not started.", "finished": "The match is over."}
        raise Refusal(
            Code.NOT_YOUR_TURN, why.get(match.table.status, f"It is seat {match.turn}'s turn.")
        )


def seat_at(table: Table, number: int) -> Seat:
    if number >= len(table.seats):
        raise Refusal(Code.NO_SUCH_SEAT, f"This table has no seat {number}.")
    return table.seats[number]


def require_unfinished(table: Table) -> None:
    if table.status == "finished":
        raise Refusal(Code.FINISHED, "This match is over.")


def require_no_club(table: Table, why: str) -> None:
    if table.club:
        raise Refusal(Code.NOT_HOST, f"This table is a club's. {why}")


def _require_unpaused(table: Table) -> None:
    if table.paused:
        raise Refusal(Code.PAUSED, "The table is paused.")


def _require_person(table: Table, *numbers: int) -> None:
    for number in numbers:
        if not is_person(seat_at(table, number)):
            raise Refusal(Code.NO_SUCH_SEAT, f"Seat {number} is not a person's.")


def _require_club(table: Table) -> None:
    if not table.club:
        raise Refusal(Code.ILLEGAL, "Only a club's table has an organiser.")
    require_unfinished(table)


def _quote(value: object) -> str:
    return json.dumps(value)[:80]


def _check_room(match: Match, entry: record.Entry) -> None:
    """Keep the last places in the log for starting and stopping."""
    room = MAX_ENTRIES - match.seq
    if isinstance(entry, record.ForkEntry):
        needed = _ROOM_TO_SEAT_A_FORK + 1
    elif isinstance(entry, record.StopEntry):
        needed = 1
    else:
        needed = 2 if match.turn is not None or isinstance(entry, record.StartEntry) else 3
    if room < needed:
        raise Refusal(Code.LOG_FULL, f"A match holds at most {MAX_ENTRIES:,} entries.")


def _check_act(match: Match, entry: record.ActEntry) -> None:
    require_turn(match, entry.seat)
    if (match.table.seats[entry.seat].bot is not None) != (entry.by == "bot"):
        who = "A person" if entry.by == "bot" else "A bot"
        raise Refusal(Code.NOT_YOUR_TURN, f"{who} is playing seat {entry.seat}.")
    if entry.action not in match.legal:
        raise Refusal(Code.ILLEGAL, f"{_quote(entry.action)} is not among the legal actions.")


def _check_undo(match: Match, entry: record.UndoEntry) -> None:
    _require_unpaused(match.table)
    if not match.table.settings.undo:
        raise Refusal(Code.CANNOT_UNDO, "The host has turned undo off.")
    if match.turn != entry.seat or match.table.seats[entry.seat].bot:
        raise Refusal(Code.CANNOT_UNDO, "Only the player whose turn it is can take a move back.")
    if not 1 <= entry.moves <= len(match.undoable):
        raise Refusal(Code.CANNOT_UNDO, _UNDO_BARRIERS[match.undo_barrier])


def _check_player(rules: AnyRules, seats: tuple[Seat, ...], number: int, player: Seat) -> None:
    if clean_name(player.name) != player.name:
        raise Refusal(Code.BAD_NAME, "A name cannot begin or end with a space.")
    if player.colour not in colours_of(rules):
        raise Refusal(Code.BAD_OPTION, f"{rules.id} has no {player.colour} pieces.")
    if any(other.colour == player.colour for n, other in enumerate(seats) if n != number):
        raise Refusal(Code.COLOUR_TAKEN, f"Another seat has {player.colour}.")
    if unknown := set(player.helpers) - set(rules.helpers):
        raise Refusal(Code.BAD_OPTION, f"{rules.id} has no helper {_quote(min(unknown))}.")
    if len(set(player.helpers)) < len(player.helpers):
        raise Refusal(Code.BAD_OPTION, "A seat names each of its helpers once.")


def _check_newcomer(match: Match, number: int, player: Seat) -> None:
    if player.vacant or player.away:
        raise Refusal(Code.MALFORMED, "A seat is taken by a person or a bot who is there.")
    _check_player(match.rules, match.table.seats, number, player)


def _check_first(first: int | None, seats: int) -> None:
    if first is not None and first >= seats:
        raise Refusal(Code.BAD_FIRST, f"Seat {first} cannot begin: the last seat is {seats - 1}.")


def _check_join(match: Match, entry: record.JoinEntry) -> None:
    table = match.table
    require_open(table)
    if entry.seat not in table.vacancies:
        if entry.seat != len(table.seats):
            seat_at(table, entry.seat)
            raise Refusal(Code.TABLE_FULL, f"Seat {entry.seat} is taken.")
        if table.forked_at is not None or entry.seat >= match.rules.max_players:
            raise Refusal(Code.TABLE_FULL, f"All {entry.seat} seats are taken.")
    _check_newcomer(match, entry.seat, entry.player)


def _check_assign(match: Match, entry: record.AssignEntry) -> None:
    table, player = match.table, entry.player
    _require_club(table)
    if entry.seat != len(table.seats):
        seat_at(table, entry.seat)
    elif entry.seat >= match.rules.max_players:
        raise Refusal(Code.TABLE_FULL, f"All {entry.seat} seats are taken.")
    if player.vacant or entry.seat == len(table.seats):
        require_open(table)
    if (player.away and not player.bot) or (player.vacant and player.bot):
        raise Refusal(Code.MALFORMED, "A seat is a person's, a bot's or vacant.")
    _check_player(match.rules, table.seats, entry.seat, player)


def _check_configure(match: Match, entry: record.ConfigureEntry) -> None:
    table = match.table
    # After the end, all that is left to decide is who may see the replay.
    others = replace(entry.settings, spectators=table.settings.spectators)
    if (entry.options, others, entry.first) != (table.options, table.settings, table.first):
        require_unfinished(table)
    check_options(match.rules, entry.options)
    _check_first(entry.first, match.rules.max_players)
    if match.game is not None and (entry.options, entry.first) != (table.options, table.first):
        raise Refusal(Code.ALREADY_STARTED, "Options and who begins are fixed once dealt.")


def _check_profile(match: Match, entry: record.ProfileEntry) -> None:
    table, new = match.table, entry.player
    require_unfinished(table)
    old = seat_at(table, entry.seat)
    allowed = replace(old, helpers=new.helpers)
    if new != allowed:
        require_open(table)
        if new != replace(allowed, name=new.name, colour=new.colour, avatar=new.avatar):
            raise Refusal(Code.MALFORMED, "A profile cannot change who plays a seat.")
    _check_player(match.rules, table.seats, entry.seat, new)


def _check_start(match: Match, entry: record.StartEntry) -> None:
    table, least = match.table, match.rules.min_players
    require_open(table)
    if table.vacancies:
        raise Refusal(Code.SEATS_VACANT, f"Seat {table.vacancies[0]} is still vacant.")
    if len(table.seats) < least:
        raise Refusal(Code.TOO_FEW_PLAYERS, f"{match.rules.id} needs {least} players or more.")
    _check_first(entry.first, len(table.seats))
    if match.game is not None and entry.first != table.first:
        raise Refusal(Code.BAD_FIRST, "A fork plays on in the order of its match.")


def _check_fork(match: Match, entry: record.ForkEntry) -> None:
    if match.game is None or match.table.status == "finished":
        raise Refusal(Code.BAD_SEQ, "A fork begins between the start and the last move.")
    seat_at(match.table, entry.seat)
    _check_newcomer(match, entry.seat, entry.player)
