"""How the entries that seat people change the table."""

from msgspec.structs import replace

from zootable.games.effects import Effects
from zootable.match.state import Table
from zootable_protocol import events, record
from zootable_protocol.terms import COLOURS, Seat

SeatingEntry = (
    record.JoinEntry
    | record.LeaveEntry
    | record.ProfileEntry
    | record.HandOverEntry
    | record.ReseatEntry
    | record.AssignEntry
)


def apply(table: Table, entry: SeatingEntry, seq: int, effects: Effects) -> Table:
    number = entry.seat
    match entry:
        case record.JoinEntry(player=player):
            effects.emit(events.Joined(number, player.name))
            if player.bot and number == table.host:  # A rematch whose host did not come.
                table = replace(table, host=next(iter(table.people), number))
        case record.LeaveEntry():
            effects.emit(events.Left(number, table.seats[number].name))
            return _without(_changing_hands(table, number, seq), number)
        case record.ProfileEntry(player=player):
            if player.helpers != table.seats[number].helpers:
                effects.emit(events.HelpersChanged(number, player.helpers))
        case record.HandOverEntry(bot=bot):
            player = replace(table.seats[number], bot=bot, away=bot is not None)
            effects.emit(
                events.HandedOver(number, bot, entry.by) if bot else events.TakenBack(number)
            )
        case record.ReseatEntry():
            player = replace(table.seats[number], bot=None, away=False)
            effects.emit(events.Reseated(number, entry.by))
        case record.AssignEntry(player=player):
            old = table.seats[number] if number < len(table.seats) else vacated(player)
            if event := _assignment_event(number, old, player):
                effects.emit(event)
    return with_player(table, number, player)


def with_player(table: Table, number: int, player: Seat) -> Table:
    return replace(table, seats=(*table.seats[:number], player, *table.seats[number + 1 :]))


def vacated(seat: Seat) -> Seat:
    return Seat(seat.name, seat.colour, seat.avatar, vacant=True)


def _assignment_event(number: int, old: Seat, new: Seat) -> events.Event | None:
    if new.vacant:
        return None
    if old.vacant or old.name != new.name:
        return events.Joined(number, new.name)
    if old.bot == new.bot:
        return None
    return events.HandedOver(number, new.bot, number) if new.bot else events.TakenBack(number)


def _changing_hands(table: Table, gone: int, seq: int) -> Table:
    """A leave that moves others down renumbers the table; any other voids only its own number."""
    known = dict(enumerate(table.changed_hands_at))
    renumbers = table.forked_at is None and gone < len(table.seats) - 1
    numbers = range(len(COLOURS))
    marks = (seq if renumbers or n == gone else known.get(n, 0) for n in numbers)
    return replace(table, changed_hands_at=tuple(marks))


def _without(table: Table, gone: int) -> Table:
    host = table.host if table.host != gone else next(n for n in table.people if n != gone)
    if table.forked_at is not None:
        # A fork's seats have pieces on the board, so they stay.
        return replace(with_player(table, gone, vacated(table.seats[gone])), host=host)
    first = table.first
    if first is not None and first < len(table.seats):
        first = None if first == gone else first - (first > gone)
    seats = table.seats[:gone] + table.seats[gone + 1 :]
    return replace(table, seats=seats, host=host - (host > gone), first=first)
