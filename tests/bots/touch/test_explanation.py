"""Every reason that a hint gives, and every preview, held against what the rules then do."""

from collections import Counter

from tests.bots.zoo.promises import after, face_up, happened, hint, known, positions, unseen
from tests.games.touch.positions import dealt, position
from zootable.bots.touch.reasons import REASONS
from zootable.games.zoo.missions import MISSIONS


def gaps(table, cards):
    """How many animals each card lacks."""
    herds = table.state.herds
    return {c: len({*MISSIONS[c].animals} - {*herds[MISSIONS[c].habitat]}) for c in cards}


def placed(table, action):
    """Where the hints lead by the time of the challenge."""
    table = after(table, action)
    while table.state.pending in ("grab", "place"):
        table = after(table, hint(table).action)
    return table


def is_true(reason, table, action):
    seat, then = table.turn, placed(table, action)
    cards = known(table, seat)

    def closer(cards):
        """What each card that has come closer still lacks."""
        before = gaps(table, cards)
        return [gap for card, gap in gaps(then, cards).items() if gap < before[card]]

    match reason:
        case "complete_mission":
            return 0 in closer(cards.values()) and hint(then).reason == "win_mission"
        case "prepare_mission" | "feels_right":
            return closer(cards.values())
        case "might_match":
            return len(cards) < 4 and 0 in closer(unseen(table, seat))
        case "keep_match":
            return 0 in gaps(table, cards.values()).values() and hint(then).reason == "win_mission"
        case "give_nothing_away" | "feels_harmless":
            return not closer(face_up(table).values())
        case "look_at_card":
            return action[0] == "peek" and action[1] not in cards
        case "win_mission":
            return happened(then, "mission_won")
        case "try_luck":
            return action[1] not in cards and 0 in gaps(table, unseen(table, seat)).values()
        case "no_match":
            return 0 not in gaps(table, cards.values()).values()
    return reason == "only_move" and len(table.legal) == 1


def check_previews(table):
    advice, cards = table.advice(), known(table, table.turn)
    before = gaps(table, cards.values())
    for habitat, preview in advice["places"].items():
        now = gaps(after(table, ("place", habitat)), cards.values())
        closer = [slot for slot, card in cards.items() if now[card] < before[card]]
        assert preview["completes"] == [slot for slot in closer if not now[cards[slot]]]
        assert preview["helps"] == [slot for slot in closer if now[cards[slot]]]
    for verb, *slot in table.legal:
        if verb in ("flip", "claim") and slot[0] in cards:
            wins = bool(happened(after(table, (verb, *slot)), "mission_won"))
            assert wins == (not advice["goals"][str(slot[0])]["lacks"])
    if table.state.pending != "grab":
        assert tuple(advice["suggestion"]) in table.legal


def test_every_reason_and_preview_comes_true():
    given = Counter()
    for seed in range(40):
        for table, (action, reason) in positions(dealt(3 + seed % 4, seed), seed):
            assert is_true(reason, table, action), (seed, reason, action, table.public)
            check_previews(table)
            given[reason] += 1
    assert set(REASONS) <= set(given)


def test_a_card_that_can_be_won_already_is_not_said_to_be_completed():
    table = position(food="pig", face_up=range(4))
    assert hint(table.play("reach")).reason == "keep_match"
