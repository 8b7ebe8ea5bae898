"""How near a card is, and what it lacks."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from .components import CARDS, TILE_MIXES, GardenerCard, PandaCard, PlotCard
from .dealing import without
from .garden import Garden
from .hexes import POND, SHORE, SPOTS, Cell, Region, cells_in, touching_two
from .irrigation import Water, scarce_water
from .layout import Layout
from .needs import Lack, Progress, Stalk, Step
from .objectives import PATTERNS, Pattern, can_pay, has_ground, pay
from .stock import Stock
from .survey import Bed, Food, Survey, survey
from .terms import COLOURS, Colour, Improvement, Plot, Sections, Spot

BOXED = {
    (name, colour): [plot for plot in plots if plot.colour == colour]
    for name, plots in TILE_MIXES.items()
    for colour in COLOURS
}
SHAPES = {
    card: [(pattern, sum(1 << offset for offset, _ in pattern)) for pattern in patterns]
    for card, patterns in PATTERNS.items()
}
LACKS: dict[Step, Lack] = {
    "clear": "improvement",
    "chip": "improvement",
    "water": "water",
    "grow": "growth",
    "trim": "trimming",
}


def hand_progress(
    hand: Sequence[str], garden: Garden, eaten: Sections, stock: Stock
) -> list[Progress]:
    return surveyed_progress(hand, survey(garden), eaten, stock, scarce_water(garden, stock))


def surveyed_progress(
    hand: Sequence[str], found: Survey, eaten: Sections, stock: Stock, water: Water | None
) -> list[Progress]:
    garden, reports = found.garden, list[Progress]()
    meals: list[tuple[int, PandaCard]] = []
    for name in hand:
        card = CARDS[name]
        if type(card) is PlotCard:
            if not (report := found.known.get((name, water))):
                report = plot_progress(card, garden.layout, garden.wet, water, stock.tile_mix)
                found.known[name, water] = report
        elif type(card) is GardenerCard:
            bed = found.beds[card.colour]
            if not (report := bed.known.get(key := (name, stock.chip(card.ground), water))):
                report = bed.known[key] = gardener_progress(card, bed, garden.chipped, stock, water)
        else:
            assert type(card) is PandaCard
            meals.append((len(reports), card))
            if not (report := found.food.known.get((name, eaten))):
                report = found.food.known[name, eaten] = panda_progress(card, found.food, eaten)
        reports.append(report)
    for index, card in meals if len(meals) > 1 else ():
        if earlier := hand[:index].count(card.id):
            as_copy = panda_progress(card, found.food, eaten, earlier)
            reports[index] = replace(reports[index], as_copy=as_copy)
        elif reports[index].met:
            left = pay(card, eaten)
            others = [other for i, other in meals if other is not card and reports[i].met]
            if not all(can_pay(other, left) for other in others):
                reports[index] = replace(reports[index], competes=True)
    return reports


def panda_progress(card: PandaCard, food: Food, eaten: Sections, earlier: int = 0) -> Progress:
    """`earlier` copies of the card are paid for first."""
    price, copies = card.sections, earlier + 1
    green = max(price.green * copies - eaten.green, 0)
    yellow = max(price.yellow * copies - eaten.yellow, 0)
    pink = max(price.pink * copies - eaten.pink, 0)
    need = price.green + price.yellow + price.pink
    have = need - min(green, price.green) - min(yellow, price.yellow) - min(pink, price.pink)
    if have == need:
        return Progress(card.id, have, need, met=True)
    short = {"green": green, "yellow": yellow, "pink": pink}
    places = tuple([spot for spot, colour in food.places if short[colour]])
    hungry = Sections(green, yellow, pink)
    return Progress(card.id, have, need, lacks="sections", hungry=hungry, food=places)


def begun_anchors(pattern: Pattern, layout: Layout) -> Region:
    """Where a pattern has a plot in place, and neither the pond nor a wrong colour in its way."""
    beds, tiles = layout.beds, layout.laid | 1 << POND
    begun = blocked = 0
    for offset, colour in pattern:
        begun |= (fits := beds[colour] >> offset)
        blocked |= tiles >> offset ^ fits
    return begun & ~blocked


def begun_places(card: PlotCard, layout: Layout) -> list[list[tuple[Pattern, Cell, Region]]]:
    """The card's begun places, by how many plots each lacks."""
    places: list[list[tuple[Pattern, Cell, Region]]] = [[] for _ in card.cells]
    empty = ~layout.laid
    for pattern, shape in SHAPES[card.id]:
        for anchor in cells_in(begun_anchors(pattern, layout)):
            place = shape << anchor
            places[(place & empty).bit_count()].append((pattern, anchor, place))
    return places


def has_fresh_place(card: PlotCard, layout: Layout, water: Water) -> bool:
    """Whether the pattern fits on empty cells somewhere that it could be watered."""
    colours = tuple([colour for _, _, colour in card.cells])
    tiles = layout.laid | 1 << POND
    if water.chips + sum([colour in colours for colour in water.printed]) >= len(colours):
        return True
    for pattern, shape in SHAPES[card.id]:
        anchors = {
            cell - offset for cell in cells_in(water.reach & ~tiles) for offset, _ in pattern
        }
        places = [shape << anchor for anchor in anchors if anchor >= 0]
        if any(not place & tiles and water.suffices(0, place, colours) for place in places):
            return True
    return False


def out_of_reach(gaps: Region, layout: Layout) -> Region:
    """The gaps that take no plot even once all the other gaps that can are filled."""
    laid, sites = layout.laid, gaps & layout.site_region()
    while sites and (gaps := gaps ^ sites):
        laid |= sites
        sites = gaps & touching_two(laid)
    return gaps


def spots_in(region: Region) -> tuple[Spot, ...]:
    return tuple([SPOTS[cell] for cell in cells_in(region)])


def plot_progress(
    card: PlotCard, layout: Layout, wet: Region, water: Water | None, tile_mix: str
) -> Progress:
    spare = {c: len(BOXED[tile_mix, c]) - layout.beds[c].bit_count() for c in COLOURS}
    empty, sites, need = ~layout.laid, layout.site_region(), len(card.cells)
    is_short = min(spare.values()) < need
    best: list[tuple[Cell, Colour]] = []
    least = (True, 1, 1)
    for places in begun_places(card, layout):
        for pattern, anchor, place in places:
            watered, open_now = (place & wet).bit_count(), (place & sites).bit_count()
            if (False, -watered, -open_now) >= least:
                continue
            gaps = place & empty
            needs_support = out_of_reach(gaps, layout) != 0
            if (work := (needs_support, -watered, -open_now)) >= least:
                continue
            if water or is_short:
                wanted = [colour for offset, colour in pattern if gaps >> anchor + offset & 1]
                if water and not water.suffices((place ^ gaps) & ~wet, gaps, tuple(wanted)):
                    continue
                if _too_few(wanted, spare) or len(wanted) + needs_support > sum(spare.values()):
                    continue
            best, least = [(anchor + offset, colour) for offset, colour in pattern], work
        if best:
            break
    if not best:
        used_up = _too_few([colour for _, _, colour in card.cells], spare)
        if used_up or (water and not has_fresh_place(card, layout, water)):
            return Progress(card.id, 0, need, lacks="impossible")
        return Progress(card.id, 0, need, lacks="plots", to_lay=need)
    return _report_on(card, best, layout, wet)


def _too_few(wanted: list[Colour], spare: dict[Colour, int]) -> bool:
    return any(wanted.count(colour) > spare[colour] for colour in wanted)


def _report_on(
    card: PlotCard, place: list[tuple[Cell, Colour]], layout: Layout, wet: Region
) -> Progress:
    good, dry, missing_dry = list[Spot](), list[Spot](), list[Spot]()
    missing, gaps = [], 0
    for cell, colour in place:
        spot, bit = SPOTS[cell], 1 << cell
        if bit & layout.laid:
            (good if bit & wet else dry).append(spot)
            continue
        gaps |= bit
        missing.append((*spot, colour))
        if not bit & SHORE:
            missing_dry.append(spot)
    return Progress(
        card.id,
        have=len(good),
        need=len(place),
        met=not missing and not dry,
        lacks="plots" if missing else "water" if dry else None,
        good=tuple(good),
        dry=tuple(dry),
        missing=tuple(missing),
        to_lay=len(missing),
        missing_dry=tuple(missing_dry),
        unsupported=spots_in(far) if (far := out_of_reach(gaps, layout)) else (),
    )


@lru_cache(maxsize=1024)
def unlaid(
    card: GardenerCard, tile_mix: str, laid: tuple[Improvement | None, ...]
) -> tuple[int, int]:
    """How many plots still to be laid suit the card as printed, and how many others take a chip.

    `laid` is what is printed on the plots of its colour that are in the garden.
    """
    pile = without(BOXED[tile_mix, card.colour], [Plot(card.colour, each) for each in laid])
    others = [plot for plot in pile if not has_ground(card, plot)]
    return len(pile) - len(others), sum(plot.improvement is None for plot in others)


def steps_for(card: GardenerCard, plot: Plot) -> tuple[Step, ...]:
    steps: list[Step] = []
    height = plot.bamboo
    ground: str | None = plot.improvement
    if not has_ground(card, plot):
        steps += ["clear", "chip"] if height else ["chip"]
        height, ground = 0, card.ground
    if not plot.watered and ground != "watershed":
        steps.append("water")
    if height < card.height:
        steps.append("grow")
    # With fertilizer, a stalk of an even height grows straight past three.
    if height > card.height or (ground == "fertilizer" and card.height == 3 and height % 2 == 0):
        steps.append("trim")
    return tuple(steps)


def could_serve(card: GardenerCard, plot: Plot) -> bool:
    """Whether growing, eating and a chip could ever make this plot one of the card's."""
    if plot.colour != card.colour or (
        plot.improvement == "enclosure" and plot.bamboo > card.height
    ):
        return False
    return has_ground(card, plot) or plot.improvement is None


def sections_standing(card: GardenerCard, plot: Plot) -> int:
    return card.height - abs(card.height - plot.bamboo) if has_ground(card, plot) else 0


def gardener_progress(
    card: GardenerCard, bed: Bed, chipped: tuple[Spot, ...], stock: Stock, water: Water | None
) -> Progress:
    used = [None if SPOTS[cell] in chipped else plot.improvement for cell, plot in bed.plots]
    printed, plain = unlaid(card, stock.tile_mix, tuple(used))
    # A chip that only a rival can lay is the last hope.
    chip = None if (source := stock.chip(card.ground)) == "rival" and printed else source
    # The most promising first.
    usable = sorted(
        [
            (-sections_standing(card, plot), not fits, plot.bamboo, not plot.watered, place, cell)
            for place, (cell, plot) in enumerate(bed.plots)
            if ((fits := has_ground(card, plot)) or chip) and could_serve(card, plot)
            if plot.watered or not water or water.suffices(1 << cell)
        ]
    )
    chosen = {SPOTS[cell]: bed.plots[place][1] for *_, place, cell in usable[: card.stalks]}
    have = sum([sections_standing(card, plot) for plot in chosen.values()])
    need, to_lay = card.stalks * card.height, card.stalks - len(chosen)
    unwatered = card.stalks - sum([not is_dry for _, _, _, is_dry, _, _ in usable])
    if to_lay > printed + (plain if chip else 0) or (water and unwatered > water.most(card.colour)):
        return Progress(card.id, have, need, lacks="impossible")
    steps = {spot: steps_for(card, plot) for spot, plot in chosen.items()}
    stalks = [Stalk(spot, steps[spot]) for spot in chosen if steps[spot]]
    unimproved = any("chip" in stalk.steps for stalk in stalks)
    return Progress(
        card.id,
        have,
        need,
        met=not to_lay and not stalks,
        lacks="plots" if to_lay else LACKS[stalks[-1].steps[0]] if stalks else None,
        good=tuple([spot for spot in chosen if not steps[spot]]),
        dry=tuple([stalk.at for stalk in stalks if not chosen[stalk.at].watered]),
        growing=tuple([stalk.at for stalk in stalks if chosen[stalk.at].watered]),
        to_lay=to_lay,
        stalks=tuple(stalks),
        in_pile=printed if to_lay or unimproved else 0,
        chip=chip if unimproved or (to_lay and not printed) else None,
    )
