/** @import { Problem } from "../types/protocol.d.ts" */

/** The server said no. The code `offline` is the client's own: it said nothing. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** @param {string} code */
export const refusal = (code) => new Refusal({ code, message: code });

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const refused = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problem.code);
