/** What the review's turns and chances come to, for the page. */

/** @import { Moment } from "../replay/moments.js" */
/** @import { Review, ReviewedTurn, SeatReview, TriedPosition } from "../types/protocol.d.ts" */
/** @import { Move } from "./coach.d.ts" */

/** @type {(review: Review, turn: ReviewedTurn) => number} Which of its seat's turns, from 1. */
export const turnNumber = ({ turns }, turn) =>
  turns.filter(({ seat, first }) => seat === turn.seat && first <= turn.first).length;

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {ReviewedTurn} turn The moves before the better turn parts from the one played. */
export const sharedMoves = ({ better = [], shared = 0 }) => better.slice(0, shared);

/** @type {(moments: Moment[], turn: ReviewedTurn) => Move[]} Less those that were taken back. */
export const playedMoves = (moments, { seat, first, last, played }) => {
  /** @type {number[]} */
  const standing = [];
  moments.forEach(({ seq, moved, events }, index) => {
    if (seq < first || seq > last) return;
    if (moved) standing.push(index);
    const undone = events.find(({ type }) => type === "undone");
    if (undone) standing.splice(-undone.moves);
  });
  return standing.map((index, n) => ({
    action: played[n],
    seat,
    game: moments[index - 1].table.game,
    mine: moments[index - 1].hands[seat],
    events: moments[index].events,
  }));
};

/**
 * The last move may be a draw or a flip, and what that would have brought is hindsight.
 * @type {(positions: TriedPosition[], turn: ReviewedTurn) => Move[]}
 */
export const betterMoves = (positions, { seat, better = [] }) =>
  better.map((action, n) => ({
    action,
    seat,
    game: positions[n].public.game,
    mine: positions[n].private.game,
    events: n < better.length - 1 ? /** @type {Move["events"]} */ (positions[n + 1].events) : [],
  }));

/**
 * The way from an even chance to the result, in whole points that add up.
 * @type {(seat: SeatReview, seats: number) => Record<"even" | "own" | "others" | "luck" | "result", number>}
 */
export const account = (seat, seats) => {
  const [even, own, others, result] = [
    1 / seats,
    seat.own,
    seat.others,
    1 / seats + seat.own + seat.others + seat.luck,
  ].map((share) => Math.round(100 * share) || 0);
  return { even, own, others, luck: result - even - own - others, result };
};
