import type { View } from "../../kit/board.d.ts";
import type { TableEvent } from "../../types/protocol.d.ts";
import type {
  GameEvent,
  SafariAdvice,
  SafariCatalogue,
  SafariPrivate,
  SafariPublic,
} from "../../types/safari.d.ts";
import type { Mat } from "../zoo/mat.js";

export type SafariEvent = GameEvent | TableEvent;
export type SafariView = View<SafariPublic, SafariPrivate, SafariAdvice, SafariEvent>;
export type SafariMat = Mat<SafariView, SafariCatalogue>;
