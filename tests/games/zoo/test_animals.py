from collections import Counter

from zootable.games.zoo.animals import draw, full_bag, without


def test_the_bag_holds_six_each_of_five_species():
    assert Counter(full_bag()) == dict.fromkeys(["chicken", "monkey", "pig", "rabbit", "sheep"], 6)


def test_a_draw_is_uniform_over_the_animals_and_not_the_species():
    bag = ["pig", "pig", "sheep"]
    drawn = [draw(bag.copy(), lambda below, n=n: n % below) for n in range(6)]
    assert Counter(drawn) == {"pig": 4, "sheep": 2}


def test_without_takes_one_animal_for_each_named():
    assert without(("pig", "pig", "sheep"), ["pig", "rabbit"]) == ("pig", "sheep")
