"""The numbers behind the bots' judgement. Work is counted in actions, and worth in points."""

# A card in hand is worth (points + CARD) * SURE * exp(-FADE * work), less when time is short.
CARD = 1.0
SURE = {"plot": 0.85, "gardener": 0.8, "panda": 0.85}
FADE = {"plot": 0.2, "gardener": 0.2, "panda": 0.22}
TURNS_A_CARD = 1.8
WORK_A_TURN = 1.2
CROWDING = (0.0, 0.0, 0.0, 0.2, 0.7, 1.6)

PLOT = {"green": 1.1, "yellow": 1.2, "pink": 1.4}
OUT_OF_REACH = 0.4
UNBEGUN = 2.0
CHANNEL = 0.9
SHARED_CHANNEL = 0.7
CHIP = 3.5
TRIM = 1.2
NEW_PLOT = 1.0
ENCLOSED = 0.8
TOGETHER = 0.6

QUEUE = 0.3
UNGROWN = 0.4
UNPLANTED = 1.0

FIRST_SECTION = 0.45
MORE_SECTIONS = 0.15
SPARE_CHANNEL = 0.2
SPARE_CHIP = {"enclosure": 0.2, "fertilizer": 0.25, "watershed": 0.4}
WIDER_GARDEN = 0.15
