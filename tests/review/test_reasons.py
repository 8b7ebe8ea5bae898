"""Each reason, stated a second time from the real table and not from a sight."""

from collections import Counter
from random import Random

from tests.rig.matches import Playout, every_game
from tests.rig.reviews import careless_review
from zootable.bundles.registry import bundle_of
from zootable.games.safari.scoring import score_sheet
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.garden import is_food
from zootable.games.takenoko.terms import ACTION_KINDS
from zootable.games.zoo.animals import without
from zootable.games.zoo.missions import MISSIONS
from zootable.match.views import sight_of
from zootable.review.attempts import play_again
from zootable.review.judging import explain, whole_line
from zootable.review.turns import Turn, ends_turn, turns_of

TRIES = 4


class Told:
    """Some moves of one turn, and what really came of them."""

    def __init__(self, turn, start):
        self.moves = [move.action for move in turn.moves]
        self.verbs = [move[0] for move in self.moves]
        self.after = turn.moves[-1].after if turn.moves else start
        self.game = self.after.game
        self._sent = [sent.event for move in turn.moves for sent in move.after.batch.events]

    def events(self, tag):
        return [event for event in self._sent if event.__struct_config__.tag == tag]


def takenoko_holds(why, seat, start, one, other):
    def meals(told):
        return [event.ate for event in told.events("panda_moved") if event.ate]

    def reserve(told):
        board = told.game.boards[seat]
        return (
            board.channels + board.chips.enclosure + board.chips.fertilizer + board.chips.watershed
        )

    def nearness(told):
        hand = told.after.rules.advise(sight_of(told.after, seat)).cards
        return min(
            (-c.to_lay, c.have) for c in (c.as_copy or c for c in hand if c.card == why.card)
        )

    def colours(told):
        garden = told.game.garden
        plots = filter(None, map(garden.plots.get, garden.layout.in_line(garden.panda)))
        return len({plot.colour for plot in plots if is_food(plot)})

    match why.name:
        case "claim_card":
            more = one.moves.count(("claim", why.card)) > other.moves.count(("claim", why.card))
            return more and why.points == CARDS[why.card].points
        case "end_later":
            return one.game.emperor is None and other.game.emperor == seat
        case "feed_panda":
            more = meals(one).count(why.kind) > meals(other).count(why.kind)
            return more and why.card in start.hands[seat] and CARDS[why.card].sections[why.kind] > 0
        case "nearer_card":
            return nearness(one) > nearness(other)
        case "full_turn":
            actions = [sum(verb in ACTION_KINDS for verb in told.verbs) for told in (one, other)]
            return actions[0] > actions[1] or "skip" in set(other.verbs) - set(one.verbs)
        case "new_card":
            return ("draw_card", why.kind) in set(one.moves) - set(other.moves)
        case "new_plot":
            return "draw_plots" in set(one.verbs) - set(other.verbs)
        case "stock_bamboo":
            return len(meals(one)) - len(meals(other)) == why.count > 0
        case "stock_reserve":
            return reserve(one) - reserve(other) == why.count > 0
        case "leave_less":
            return colours(one) < colours(other) and why.rival == one.after.turn


def zoo_holds(why, seat, start, one, other):
    def lying(game):
        return next(slot for slot in game.row.slots.values() if slot.card == why.card)

    def is_new(verb, told):
        slots = (start.row.slots[move[1]] for move in told.moves if move[0] == verb)
        return any(not slot.face_up and seat not in slot.peeked_by for slot in slots)

    def ways(told, driver):
        """Safari's faces of a die, or Touch's one animal, that would match the card."""
        mission, game = MISSIONS[why.card], told.game
        if not hasattr(game, "ring"):
            return len(without(mission.animals, game.herds[mission.habitat])) <= 1
        return sum(matches_after(game, driver, pips, mission) for pips in range(1, 7))

    match why.name:
        case "win_card" | "remember_card":
            (won,) = one.events("mission_won")
            was_peeked = seat in lying(start).peeked_by
            less = all(each.points < won.points for each in other.events("mission_won"))
            is_named = (won.card, won.points) == (why.card, why.points)
            return is_named and less and (was_peeked or why.name == "win_card")
        case "keep_secret":
            is_secret = seat in lying(start).peeked_by and not lying(one.game).face_up
            return is_secret and lying(other.game).face_up
        case "give_less":
            is_gone = all(slot.card != why.card for slot in one.game.row.slots.values())
            return lying(start).face_up and (
                is_gone or ways(one, why.rival) < ways(other, why.rival)
            )
        case "prepare_card":
            is_known = lying(start).face_up or seat in lying(start).peeked_by
            return is_known and ways(one, seat) > ways(other, seat)
        case "peek_card" | "try_card":
            verb = "peek" if why.name == "peek_card" else "flip"
            return is_new(verb, one) and not is_new(verb, other)
        case "end_ahead":
            return seat in one.after.table.result.winners
        case "end_later":
            return one.after.turn is not None and seat not in other.after.table.result.winners
        case "take_token":
            return one.events("token") and not other.events("token")
        case "collect_friend":
            mine, instead = (score_sheet(told.game.players[seat]).friend for told in (one, other))
            return (mine - instead, start.players[seat].friend) == (why.points, why.kind)
        case "roll_dice" | "draw_animal" | "reach_bag":
            return why.name.partition("_")[0] in set(one.verbs) - set(other.verbs)


def matches_after(game, driver, pips, mission):
    tile = (game.players[driver].tile + pips) % len(game.ring)
    car, herd = game.players[driver].car, game.herds[tile]
    loaded = [without(herd, [animal]) for animal in herd if len(car) < 3]
    loaded += [tuple(sorted((*herd, animal))) for animal in car if len(herd) < 4]
    places = [pair for at, pair in enumerate(zip(game.ring, game.herds, strict=True)) if at != tile]
    places += [(game.ring[tile], each) for each in loaded or [herd]]
    return (mission.habitat, mission.animals) in places


def holds(why, turn, other):
    if why.name == "better_position":
        return True
    check = takenoko_holds if turn.start.rules.id == "takenoko" else zoo_holds
    return check(why, turn.seat, turn.start.game, Told(turn, turn.start), Told(other, turn.start))


def at_random(turn, luck):
    moves = [luck.choice(turn.start.legal)]
    while not ends_turn(last := (again := play_again(turn, moves)).moves[-1].after):
        moves.append(luck.choice(last.legal))
    return again


def varied_turns(rules):
    """Those of a careless game, and the last of two games at random, with every option changed."""
    yield from careless_review(rules.id)[0]
    options = {name: option.choices[-1] for name, option in rules.options.items()}
    for players, seed in ((3, 1), (rules.min_players, 3)):
        playout = Playout(rules, players, options, seed)
        for _ in playout.steps(playout.live):
            pass
        yield from turns_of(playout.entries)[0][-25:]


@every_game
def test_the_reasons_in_a_review_are_true(rules):
    turns, review = careless_review(rules.id)
    for turn, judged in zip(turns, review.turns, strict=True):
        if judged.loss:
            better = Turn(play_again(turn, judged.better).moves[judged.shared :])
            assert holds(judged.why, better, Turn(turn.moves[judged.shared :])), judged
        elif judged.why:
            assert holds(judged.why, turn, Turn()), judged


@every_game
def test_the_reasons_between_any_two_turns_are_true(rules):
    bundle, luck, seen = bundle_of(rules), Random(1), Counter()
    for turn in varied_turns(rules):
        for other in (at_random(turn, luck) for _ in range(TRIES)):
            for one, two in ((turn, other), (other, turn)):
                why = explain(bundle, whole_line(one), whole_line(two))
                assert holds(why, one, two), (why, whole_line(one).moves, whole_line(two).moves)
                seen[why.name] += 1
    # Safari shares this one with Touch, where peeks are far commoner.
    rare = {"remember_card"} if rules.id == "safari" else set()
    assert seen.keys() | rare == bundle.reviewer.reasons.keys()
