from random import Random

import pytest

from tests.games.touch.positions import ROW, dealt, grab, idle, position, under_hand
from zootable_protocol.terms import Result


class TestAction:
    def test_the_game_begins_with_a_full_bag_and_four_cards_face_down(self):
        table = dealt(first=2)
        assert table.public == {
            "pending": "action",
            "habitats": {"food": [], "water": [], "nest": []},
            "row": dict.fromkeys("0123", "hidden"),
            "pile": 18,
            "bag": 30,
            "players": {seat: {"missions": [], "score": 0} for seat in "012"},
        }
        assert (table.turn, table.heard()) == (2, [{"type": "turn", "seat": 2}])

    def test_the_player_reaches_or_peeks_at_a_face_down_card(self):
        assert position(face_up=[0, 2]).legal == [("reach",), ("peek", 1), ("peek", 3)]

    def test_an_empty_bag_cannot_be_reached_into(self):
        assert position(bag="").verbs == {"peek"}

    def test_the_step_is_passed_over_when_neither_is_legal(self):
        table = (
            grab(position(bag="pig", face_up=range(4)), "pig").play("place", "nest").play("skip")
        )
        assert (table.turn, table.public["pending"]) == (1, "challenge")

    def test_only_the_player_sees_a_peeked_face_and_only_until_their_next_action(self):
        table = position().play("peek", 0)
        assert table.private(0) == {"peek": {"slot": 0, "card": "food-pig"}}
        assert (table.private(1), table.public["pending"]) == ({}, "challenge")
        assert table.play("skip").private(0) == {}


class TestReach:
    def test_one_animal_of_each_species_in_the_bag_comes_under_the_hand(self):
        table = position(bag="pig pig pig sheep").play("reach")
        assert sorted(under_hand(table)) == ["pig", "sheep"]
        assert table.legal == [("grab", 0), ("grab", 1)]

    def test_any_species_may_come_first(self):
        tables = [position().play_by_luck(("reach",), Random(seed)) for seed in range(40)]
        assert len({under_hand(table)[0] for table in tables}) == 5

    def test_lumps_still_count_as_in_the_bag(self):
        assert position().play("reach").public["bag"] == 30

    def test_only_that_seat_gets_the_lumps_and_never_their_species(self):
        table = position().play("reach")
        assert [set(lump) for lump in table.private(0)["lumps"]] == [{"outline", "feel"}] * 5
        assert not any(animal in str(table.private(0)) for animal in under_hand(table))
        assert (table.private(1), table.heard(0)) == ({}, [{"type": "reach", "seat": 0}])
        assert table.effects.shown_to == {0}

    def test_a_grab_shows_everyone_the_animal_and_the_lumps_go(self):
        table = grab(position(), "rabbit")
        assert table.heard() == [{"type": "grab", "seat": 0, "animal": "rabbit"}]
        assert (table.public["held"], table.public["bag"], table.private(0)) == ("rabbit", 29, {})
        assert table.effects.shown_to == {None}

    def test_the_animal_is_placed_on_any_habitat_and_the_challenge_follows(self):
        table = grab(position(water="sheep"), "pig")
        assert table.legal == [("place", "food"), ("place", "water"), ("place", "nest")]
        public = table.play("place", "water").public
        assert (public["habitats"]["water"], public["pending"]) == (["pig", "sheep"], "challenge")
        assert "held" not in public

    def test_a_habitat_holds_any_number_of_animals(self):
        table = grab(position(bag="pig"), "pig").play("place", "nest")
        assert len(table.public["habitats"]["nest"]) == 30


class TestChallenge:
    def test_the_player_may_flip_claim_or_skip(self):
        table = position(pending="challenge", face_up=[1])
        assert table.legal == [("flip", 0), ("flip", 2), ("flip", 3), ("claim", 1), ("skip",)]

    def test_skipping_is_legal_with_every_card_face_down(self):
        assert position(pending="challenge").play("skip").turn == 1

    def test_a_habitat_that_contains_the_animals_wins_whatever_else_is_there(self):
        table = position(water="pig pig rabbit sheep", pending="challenge").play("flip", 1)
        assert table.public["players"]["0"] == {"missions": ["water-pig-sheep"], "score": 1}

    def test_only_the_cards_animals_go_back_into_the_bag(self):
        table = position(water="pig pig rabbit sheep", pending="challenge").play("flip", 1)
        assert (table.public["habitats"]["water"], table.public["bag"]) == (["pig", "rabbit"], 28)

    def test_a_flip_names_the_card_though_the_slot_is_refilled_at_once(self):
        table = position(food="pig", pending="challenge").play("flip", 0)
        assert table.heard()[0] == {"type": "flip", "seat": 0, "slot": 0, "card": "food-pig"}
        assert (table.public["row"]["0"], table.public["pile"], table.turn) == ("hidden", 17, 1)

    def test_a_failed_flip_leaves_the_card_face_up_and_the_animals_alone(self):
        table = position(food="sheep", water="pig", pending="challenge").play("flip", 1)
        assert table.heard()[1]["lacks"] == ["sheep"]
        assert table.public["row"]["1"] == "water-pig-sheep"
        assert (table.public["bag"], table.standing.scores, table.turn) == (28, (0, 0, 0), 1)

    def test_a_face_up_card_can_be_claimed(self):
        table = position(food="pig", face_up=[0], pending="challenge").play("claim", 0)
        assert table.standing.scores == (1, 0, 0)

    def test_a_failed_claim_changes_nothing(self):
        table = position(face_up=[0], pending="challenge")
        before = table.public
        assert table.play("claim", 0).public == before | {"pending": "action"}

    def test_the_third_card_wins_at_once(self):
        missions = [("nest-pig", "nest-monkey"), ("water-sheep", "water-rabbit"), ()]
        table = position(food="pig", missions=missions, pending="challenge").play("flip", 0)
        assert (table.turn, table.legal, table.standing) == (None, [], Result((3, 2, 0), (0,)))
        assert "pending" not in table.public


class TestLockUps:
    def test_a_turn_that_begins_and_ends_with_an_empty_bag_starts_the_table_afresh(self):
        table = idle(position(bag="", face_up=[0]), 1)
        assert [e["type"] for e in table.heard()] == ["skip", "bag_refilled", "row_dealt", "turn"]
        assert (table.public["bag"], table.public["pile"]) == (30, 18)
        assert set(table.public["row"].values()) == {"hidden"}
        assert tuple(map(table.state.row.card, range(4))) != ROW

    def test_the_turn_that_takes_the_last_animal_does_not(self):
        table = grab(position(bag="pig"), "pig").play("place", "nest").play("skip")
        assert table.public["bag"] == 0

    def test_nor_does_a_turn_that_wins_animals_back(self):
        table = position(food="pig", bag="").play("peek", 0).play("flip", 0)
        assert table.public["bag"] == 1

    @pytest.mark.parametrize("players", [3, 6])
    def test_after_two_rounds_with_no_reach_nobody_may_peek(self, players):
        table = idle(position(missions=[()] * players), 2 * players - 1)
        assert "peek" in table.verbs
        assert idle(table, 1).legal == [("reach",)]

    def test_a_reach_begins_the_count_again(self):
        table = grab(idle(position(), 6), "pig").play("place", "nest").play("skip")
        assert "peek" in idle(table, 5).verbs

    def test_peeking_stays_legal_while_the_bag_is_empty(self):
        table = position(bag="")
        table.state.idle_turns = 6
        assert table.verbs == {"peek"}
