import cmath
from collections import Counter
from itertools import combinations, pairwise
from math import dist, pi
from typing import get_args

import pytest

from tests.games.touch.positions import grab, position
from zootable.bundles.registry import bundle_of
from zootable.games.touch.curves import POINTS
from zootable.games.touch.feel import FEEL, FeelWord
from zootable.games.touch.lumps import GRAINS, Find, lump
from zootable.games.touch.outlines import SHAPES
from zootable.games.touch.rules import TOUCH
from zootable.games.touch.views import BOX
from zootable.games.zoo.animals import ANIMALS

every_animal = pytest.mark.parametrize("animal", ANIMALS)


def lumps(animal, count=30):
    return [lump(Find(animal, grain)) for grain in (*range(count - 1), GRAINS - 1)]


def edges(outline):
    return list(pairwise([*outline, outline[0]]))


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def laid_over(outline, shape):
    """The best fit of a shape to an outline: (likeness up to 1, turn, first point, mirrored)."""
    points = [complex(*point) for point in outline]
    middle = sum(points) / len(points)
    points = [point - middle for point in points]
    middle = sum(shape) / len(shape)
    shape = [point - middle for point in shape]
    scale = (sum(abs(p) ** 2 for p in points) * sum(abs(p) ** 2 for p in shape)) ** 0.5
    fits = []
    for mirrored, conjugates in [(False, [p.conjugate() for p in shape]), (True, shape[::-1])]:
        for first in range(0, POINTS, 2):
            twins = (conjugates[first:] + conjugates[:first])[::4]
            overlap = 4 * sum(p * q for p, q in zip(points[::4], twins, strict=True)) / scale
            fits.append((abs(overlap), cmath.phase(overlap), first, mirrored))
    return max(fits)


def test_a_find_always_gives_the_same_lump():
    first = lump(Find("pig", 7))
    lump.cache_clear()
    assert lump(Find("pig", 7)) == first != lump(Find("pig", 8))


def test_playing_draws_no_outline_until_a_private_view_is_taken():
    lump.cache_clear()
    grab(position(), "pig")
    assert lump.cache_info().misses == 0


@every_animal
def test_lumps_have_the_same_point_count_direction_and_range_of_size(animal):
    for outline in (each.outline for each in lumps(animal)):
        assert len(outline) == POINTS
        assert all(type(n) is int and 0 <= n <= BOX for point in outline for n in point)
        assert 0.44 * BOX < max(dist(point, (BOX / 2, BOX / 2)) for point in outline) < 0.502 * BOX
        assert sum(side((0, 0), a, b) for a, b in edges(outline)) > 0


@every_animal
def test_an_outline_never_crosses_itself(animal):
    for outline in [
        bundle_of(TOUCH).catalogue.outlines[animal],
        *(each.outline for each in lumps(animal, 3)),
    ]:
        for (a, b), (c, d) in combinations(edges(outline), 2):
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


@every_animal
def test_a_lump_keeps_the_shape_of_its_own_animal(animal):
    for each in lumps(animal, 3):
        likeness = {other: laid_over(each.outline, SHAPES[other])[0] for other in ANIMALS}
        assert max(likeness, key=likeness.get) == animal
        assert likeness[animal] > 0.98


def test_lumps_are_turned_mirrored_and_begun_anywhere():
    _, turns, firsts, mirrors = zip(
        *(laid_over(each.outline, SHAPES["rabbit"]) for each in lumps("rabbit")), strict=True
    )
    assert {turn // (pi / 2) for turn in turns} == {-2, -1, 0, 1}
    assert {4 * first // POINTS for first in firsts} == {0, 1, 2, 3}
    assert set(mirrors) == {False, True}


def test_lumps_are_wobbled():
    def plumpness(outline):
        """No turning, mirroring or scaling changes this."""
        area = sum(side((0, 0), a, b) for a, b in edges(outline))
        return area / sum(dist(a, b) for a, b in edges(outline)) ** 2

    figures = [plumpness(each.outline) for each in lumps("pig")]
    assert 1.02 < max(figures) / min(figures) < 1.3


@every_animal
def test_feel_words_come_in_any_order(animal):
    feels = [each.feel for each in lumps(animal)]
    assert {frozenset(feel) for feel in feels} == {frozenset(FEEL[animal])}
    assert {feel[0] for feel in feels} == set(FEEL[animal])


def test_each_animal_has_four_words_some_its_own_and_some_shared():
    owners = Counter(word for words in FEEL.values() for word in words)
    assert set(owners) == set(get_args(FeelWord))
    for words in FEEL.values():
        assert len(set(words)) == 4
        assert {owners[word] > 1 for word in words} == {False, True}
