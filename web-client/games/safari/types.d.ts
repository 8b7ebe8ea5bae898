import type { View } from "../../kit/board.d.ts";
import type {
  SafariAdvice,
  SafariCatalogue,
  SafariPrivate,
  SafariPublic,
} from "../../types/safari.d.ts";
import type { Mat } from "../zoo/mat.js";

export type SafariView = View<SafariPublic, SafariPrivate, SafariAdvice>;
export type SafariMat = Mat<SafariView, SafariCatalogue>;
