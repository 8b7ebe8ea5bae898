"""Rules of thumb that look no further than the step at hand. The pointing hand follows them.

They rule out blunders and leave the planning to the player: either die is as sensible as the other,
unless one ends the game.
"""

from collections.abc import Mapping

from zootable.games.interface import Sight
from zootable.games.safari.previews import destination, load_preview, matching_tiles
from zootable.games.safari.scoring import mission_points
from zootable.games.safari.views import SafariPrivate, SafariPublic
from zootable.games.zoo.missions import Card
from zootable_protocol.terms import Action


def sensible_moves(
    sight: Sight[SafariPublic, SafariPrivate], cards: Mapping[int, Card]
) -> list[Action]:
    """The legal moves that are equally sensible for a player who knows `cards`, by slot."""
    merits = {action: _merit(sight, action, cards) for action in sight.legal}
    best = max(merits.values(), default=0)
    return [action for action, merit in merits.items() if merit == best]


def _merit(
    sight: Sight[SafariPublic, SafariPrivate], action: Action, cards: Mapping[int, Card]
) -> float:
    """Roughly the points that a move is seen to bring. A pass is worth 0."""
    public = sight.public
    match action:
        case ("roll",):
            return 1
        case ("drive", int(pips)) if destination(public, pips).ends_game:
            return 100 if wins_with_a_token(public, sight.seat) else -100
        case ("peek", int(slot)):
            return slot not in cards
        case ("swap", *_):
            return -1
        case ("pick" | "drop", _):
            load = load_preview(sight, action, cards)
            won = max((mission_points(cards[slot]) for slot in load.completes), default=0)
            return won + load.friend_change / 2
        case ("flip", int(slot)) if slot not in cards:
            return 0.5
        case ("flip", int(slot)):
            return mission_points(cards[slot]) if matching_tiles(public, cards[slot]) else -1
        case ("point", int(slot), tile):
            won = mission_points(cards[slot])
            return won if tile in matching_tiles(public, cards[slot]) else -1
    return 0


def wins_with_a_token(public: SafariPublic, seat: int) -> bool:
    """Whether `seat` would win outright if it took one more token and the game ended."""
    ranks = {
        other: (player.score + (other == seat), len(player.missions))
        for other, player in public.players.items()
    }
    return ranks.pop(seat) > max(ranks.values())
