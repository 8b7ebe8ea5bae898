"""The row of mission cards, and the pile that feeds it."""

from dataclasses import dataclass
from typing import NamedTuple

from zootable.games.chance import Chance
from zootable.games.effects import Effects
from zootable.games.zoo.events import Flipped, Peeked, PeekTaken, RowDealt, SlotDealt
from zootable.games.zoo.missions import MISSIONS, Card
from zootable.games.zoo.views import HIDDEN, PeekedCard


class Slot(NamedTuple):
    card: Card
    face_up: bool = False
    peeked_by: frozenset[int] = frozenset()


@dataclass(slots=True)
class Row:
    slots: dict[int, Slot]
    """In order. An empty slot is absent."""
    pile: list[Card]
    """Sorted, and drawn from by chance: the same odds as a shuffle, with no order to leak."""
    peeking: tuple[int, int] | None = None
    """The seat that is looking at a card, and its slot."""

    @classmethod
    def dealt(cls, size: int, chance: Chance) -> "Row":
        row = cls({}, sorted(MISSIONS))
        for slot in range(size):
            row.slots[slot] = Slot(row._draw(chance))
        return row

    def copy(self) -> "Row":
        return Row(self.slots.copy(), self.pile.copy(), self.peeking)

    def face_up(self) -> list[int]:
        return [slot for slot, lying in self.slots.items() if lying.face_up]

    def face_down(self) -> list[int]:
        return [slot for slot, lying in self.slots.items() if not lying.face_up]

    def card(self, slot: int) -> Card:
        return self.slots[slot].card

    def peek(self, seat: int, slot: int, effects: Effects) -> None:
        card, _, peeked_by = self.slots[slot]
        self.slots[slot] = Slot(card, peeked_by=peeked_by | {seat})
        self.peeking = (seat, slot)
        effects.emit(PeekTaken(seat, slot))
        effects.emit_to(seat, Peeked(seat, slot, card))

    def stop_peeking(self) -> None:
        self.peeking = None

    def flip(self, seat: int, slot: int, effects: Effects) -> None:
        self.slots[slot] = Slot(self.card(slot), face_up=True)
        effects.show()
        effects.emit(Flipped(seat, slot, self.card(slot)))

    def replace(self, slot: int, effects: Effects) -> None:
        """Fill the slot of a card that was won, face down, or leave it empty."""
        if self.pile:
            self.slots[slot] = Slot(self._draw(effects.chance))
            effects.emit(SlotDealt(slot))
        else:
            del self.slots[slot]

    def deal_again(self, effects: Effects) -> None:
        """Shuffle the whole row into the pile, and deal it again face down."""
        for slot, card in self._exchange(list(self.slots), effects.chance):
            self.slots[slot] = Slot(card)
        effects.emit(RowDealt())

    def redeal(self, viewer: int | None, chance: Chance) -> None:
        """Deal afresh the cards that `viewer` has not seen. For a spectator, no peek survives."""
        unseen = [slot for slot in self.face_down() if viewer not in self.slots[slot].peeked_by]
        for slot, card in self._exchange(unseen, chance):
            peeked_by = frozenset() if viewer is None else self.slots[slot].peeked_by
            self.slots[slot] = Slot(card, peeked_by=peeked_by)
        if viewer is None:
            self.stop_peeking()

    def public(self) -> dict[int, str]:
        return {slot: lying.card if lying.face_up else HIDDEN for slot, lying in self.slots.items()}

    def private(self, seat: int) -> PeekedCard | None:
        if self.peeking is None or self.peeking[0] != seat:
            return None
        slot = self.peeking[1]
        return PeekedCard(slot, self.card(slot))

    def _draw(self, chance: Chance) -> Card:
        return self.pile.pop(chance(len(self.pile)))

    def _exchange(self, slots: list[int], chance: Chance) -> list[tuple[int, Card]]:
        """Return these slots' cards to the pile, and draw one for each."""
        self.pile = sorted([*self.pile, *map(self.card, slots)])
        return [(slot, self._draw(chance)) for slot in slots]
