"""A match in English, for a terminal. The browser has its own catalogues."""

from zootable.bundles.registry import bundle_of
from zootable.match.state import Match
from zootable_protocol import events
from zootable_protocol.events import Event


def narrate(match: Match, event: Event) -> str:
    """One event of the entry that led to `match`."""
    names = [seat.name for seat in match.table.seats]
    match event:
        case events.Joined(name=name):
            return f"{name} sits down."
        case events.Left(name=name):
            return f"{name} leaves the table."
        case events.Started():
            return "The match starts."
        case events.TurnBegan(seat=seat):
            return f"It is {names[seat]}'s turn."
        case events.Undone(seat=seat, moves=moves):
            return f"{names[seat]} takes back {'a move' if moves == 1 else f'{moves} moves'}."
        case events.HintTaken(seat=seat):
            return f"{names[seat]} takes a hint."
        case events.HelpersChanged(seat=seat, helpers=helpers):
            return f"{names[seat]} now plays with {', '.join(helpers) or 'no helpers'}."
        case events.HandedOver(seat=seat, bot=bot):
            return f"A bot ({bot}) plays for {names[seat]}."
        case events.TakenBack(seat=seat):
            return f"{names[seat]} is back."
        case events.Reseated(seat=seat, by=by) if by == seat:
            return f"Whoever runs the server lets {names[seat]} back in."
        case events.Reseated(seat=seat, by=by):
            return f"{names[by]} lets {names[seat]} back in."
        case events.TimedOut(seat=seat):
            return f"{names[seat]}'s time is up, and a bot finishes the turn."
        case events.LastRoundCalled(seat=seat, organiser=organiser):
            return f"{_who(names, None if organiser else seat)} calls the last round."
        case events.Paused(seat=seat):
            return f"{_who(names, seat)} pauses the table."
        case events.Resumed(seat=seat):
            return f"{_who(names, seat)} resumes the table."
        case events.Ended(seat=seat):
            return f"{_who(names, seat)} ends the match as it stands."
        case events.Forked():
            return "A new table plays on from here, with everything hidden dealt afresh."
        case events.Finished(scores=scores, winners=winners):
            tally = ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))
            return f"The match is over: {tally}. Won by {' and '.join(names[n] for n in winners)}."
    return bundle_of(match.rules).narrate(event, names)


def _who(names: list[str], seat: int | None) -> str:
    return "The organiser" if seat is None else names[seat]
