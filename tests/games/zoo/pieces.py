"""The conservation checks that both games share."""

from zootable.games.zoo.animals import full_bag
from zootable.games.zoo.missions import MISSIONS


def check_animals(bag, herds):
    assert sorted([*bag, *(animal for herd in herds for animal in herd)]) == full_bag()
    assert all(list(herd) == sorted(herd) for herd in [bag, *herds])


def check_cards(row, won):
    assert sorted([*map(row.card, row.slots), *row.pile, *won]) == sorted(MISSIONS)
    assert row.pile == sorted(row.pile)
