"""A match's awards, and one player's progress across matches."""

from .bodies import Body
from .terms import Level


class Award(Body):
    name: str
    """What was counted. Each game has its own names; `took_part` is for nothing counted."""
    count: int
    most: bool = False
    """No other seat did it as often."""


class Awards(Body):
    awards: dict[int, Award]
    """One for each seat."""


class PlayedMatch(Body):
    """How one match went for the player."""

    match: str
    seat: int
    at: int
    """When it ended, in Unix milliseconds."""
    score: int
    best_other: int
    won: bool
    """Alone or shared, and never with no points."""
    counts: dict[str, int]
    """What the game trains, of the moves that the player made themselves."""


class Rival(Body):
    """In how many matches the player finished ahead of a person, or of every robot of a level."""

    name: str | None = None
    avatar: str | None = None
    bot: Level | None = None
    ahead: int = 0
    level: int = 0
    behind: int = 0


class GameProgress(Body):
    game_id: str
    results: list[PlayedMatch]
    """Oldest first."""
    rivals: list[Rival]


class MyProgress(Body):
    games: list[GameProgress]
    left_out: int = 0
    """Forks, matches that were given up, and those that a robot played half of for the player."""
    pending: int = 0
    """How many matches are still to be counted. Ask again for them."""
    more: bool = False
    """There are older matches than are looked at."""
