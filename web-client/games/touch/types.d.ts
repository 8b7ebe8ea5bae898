import type { View } from "../../kit/board.d.ts";
import type { TableEvent } from "../../types/protocol.d.ts";
import type {
  GameEvent,
  TouchAdvice,
  TouchCatalogue,
  TouchPrivate,
  TouchPublic,
} from "../../types/touch.d.ts";
import type { Mat } from "../zoo/mat.js";

export type TouchEvent = GameEvent | TableEvent;
export type TouchView = View<TouchPublic, TouchPrivate, TouchAdvice, TouchEvent>;
export type TouchMat = Mat<TouchView, TouchCatalogue>;
