import type { View } from "../../kit/board.d.ts";
import type {
  TouchAdvice,
  TouchCatalogue,
  TouchPrivate,
  TouchPublic,
} from "../../types/touch.d.ts";
import type { Mat } from "../zoo/mat.js";

export type TouchView = View<TouchPublic, TouchPrivate, TouchAdvice>;
export type TouchMat = Mat<TouchView, TouchCatalogue>;
