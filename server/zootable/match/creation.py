"""The entries with which matches begin and players sit down."""

from collections.abc import Container

from msgspec.structs import replace

from zootable.bundles.registry import GAMES
from zootable.games.interface import AnyRules
from zootable.match.checks import require_no_club
from zootable.match.names import distinct_name
from zootable.match.seating import vacated
from zootable.match.state import Match, colours_of, is_person
from zootable_protocol.bodies import NewFork
from zootable_protocol.record import FORMAT, CreateEntry, ForkEntry
from zootable_protocol.terms import Colour, Level, Options, Seat, Settings


def create_entry(
    rules: AnyRules,
    seats: tuple[Seat, ...],
    *,
    at: int,
    seed: bytes,
    options: Options | None = None,
    settings: Settings | None = None,
    first: int | None = None,
    host: int = 0,
) -> CreateEntry:
    """Every option and setting is written out, so that a later default changes no old match."""
    defaults = {name: option.default for name, option in rules.options.items()}
    return CreateEntry(
        at=at,
        format=FORMAT,
        game=rules.id,
        rules=rules.version,
        seed=seed.hex(),
        options=defaults | (options or {}),
        settings=settings or Settings(),
        seats=seats,
        host=host,
        first=first,
    )


def newcomer(
    rules: AnyRules,
    seats: tuple[Seat, ...],
    number: int,
    name: str | None,
    *,
    bot: Level | None = None,
    colour: Colour | None = None,
    avatar: str | None = None,
) -> Seat:
    """Who takes seat `number`: in the colour wished for, else the seat's own, else a free one."""
    others = seats[:number] + seats[number + 1 :]
    taken = {seat.colour for seat in others}
    wishes = [colour, *(seat.colour for seat in seats[number : number + 1]), *colours_of(rules)]
    free = (wish for wish in wishes if wish and wish in colours_of(rules) and wish not in taken)
    name = distinct_name("Bot" if name is None else name, number, (s.name for s in others))
    # At a full table no colour is free; the join is then refused for the better reason.
    return Seat(name, next(free, "red"), avatar, bot)


def fork(match: Match, wish: NewFork, *, at: int, seed: bytes) -> ForkEntry:
    require_no_club(match.table, "A copy would keep its players' names outside the club.")
    seats = nameless(match.table.seats, range(len(match.table.seats)))
    player = newcomer(match.rules, seats, wish.seat, wish.name, avatar=wish.avatar)
    return ForkEntry(at, seed.hex(), wish.seat, player)


def nameless(seats: tuple[Seat, ...], numbers: Container[int]) -> tuple[Seat, ...]:
    """A fork's vacant seats bear the names of people who are not coming, so those are free."""
    return tuple(replace(seat, name="") if n in numbers else seat for n, seat in enumerate(seats))


def rematch(match: Match, *, at: int, seed: bytes) -> CreateEntry:
    """The same table with the next seat beginning. People sit down again only by asking."""
    table, rules = match.table, GAMES[match.rules.id]
    require_no_club(table, "Its organiser deals the next round.")
    assert table.first is not None
    return create_entry(
        rules,
        tuple(vacated(seat) if is_person(seat) else seat for seat in table.seats),
        at=at,
        seed=seed,
        options={name: value for name, value in table.options.items() if name in rules.options},
        settings=table.settings,
        first=(table.first + 1) % len(table.seats),
        host=table.host,
    )
