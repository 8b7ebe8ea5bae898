/** @type {import("../../kit/board.d.ts").Words} */
export default {
  "award.remembered": "Good memory",
  "award.remembered.deed": "Remembered {n} peeked {n|card|cards} and won {n|it|them}",
  "award.missions": "Mission hero",
  "award.missions.deed": "Won {n} {n|card|cards}",
  "award.peeks": "Little detective",
  "award.peeks.deed": "Peeked at a card {n} {n|time|times}",
  "award.flips": "Brave explorer",
  "award.flips.deed": "Turned up {n} {n|card|cards}",

  "trained.remembered": "Peeked cards remembered and won",
  "trained.missions": "Cards won",

  "step.peek": "Peek",
  "step.flip": "Turn up",
  "step.won": "Win!",

  "why.win_card": "It wins the card with {card}.",
  "why.remember_card": "It wins a card that was peeked at: {card}.",
  "why.give_less": "It makes the card with {card} harder for {rival}.",
  "why.keep_secret": "The card with {card} is not ready yet, so it stays a secret.",
  "why.prepare_card": "It leaves this card nearer: {card}.",
  "why.peek_card": "It peeks at a new card, to learn what it needs.",
  "why.try_card": "It turns up a card that may match.",
  "why.better_position": "It gives a better chance in the turns to come.",
};
