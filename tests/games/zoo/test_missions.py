from collections import Counter

from zootable.games.zoo.missions import MISSIONS, Mission


def test_the_22_cards_by_habitat_and_by_size():
    assert Counter(face.habitat for face in MISSIONS.values()) == {"food": 8, "water": 7, "nest": 7}
    assert Counter(len(face.animals) for face in MISSIONS.values()) == {1: 6, 2: 14, 3: 2}


def test_an_id_is_the_habitat_and_then_the_animals():
    assert MISSIONS["nest-chicken-pig"] == Mission("nest", ("chicken", "pig"))


def test_a_card_names_different_animals_in_alphabetical_order():
    assert all(list(face.animals) == sorted(set(face.animals)) for face in MISSIONS.values())


def test_every_species_is_wanted_eight_times():
    assert set(Counter(a for face in MISSIONS.values() for a in face.animals).values()) == {8}
