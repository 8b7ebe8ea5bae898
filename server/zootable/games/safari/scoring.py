"""How a Safari score adds up, and who wins."""

from zootable.games.safari.state import Player, Safari
from zootable.games.safari.views import SafariPlayer, ScoreSheet
from zootable.games.zoo.animals import Animal, Herd
from zootable.games.zoo.missions import MISSIONS, Card
from zootable_protocol.terms import Result

FRIEND_POINTS = (0, 3, 4, 5)


def friend_points(car: Herd, friend: Animal) -> int:
    return FRIEND_POINTS[car.count(friend)]


def mission_points(card: Card) -> int:
    """One for the card, and one for each of its animals."""
    return 1 + len(MISSIONS[card].animals)


def score_sheet(player: Player | SafariPlayer) -> ScoreSheet:
    missions = len(player.missions)
    animals = sum(map(mission_points, player.missions)) - missions
    friend = friend_points(player.car, player.friend)
    total = animals + missions + player.tokens + friend
    return ScoreSheet(animals, missions, player.tokens, friend, total)


def standing(state: Safari) -> Result:
    """A tie goes to the most missions, and is otherwise shared."""
    ranks = [(score_sheet(player).total, len(player.missions)) for player in state.players]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    return Result(tuple(score for score, _ in ranks), winners)
