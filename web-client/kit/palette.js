/** @import { Colour } from "./board.d.ts" */
import { recall } from "./storage.js";

const LIGHT = {
  paper: "#fbf3e2",
  card: "#fffdf7",
  felt: "#f1e4c6",
  line: "#dcc9a3",
  ink: "#3b2a1e",
  soft: "#6b5744",
  accent: "#b8431a",
  onAccent: "#ffffff",
  good: "#2a6f3b",
  bad: "#b3261e",
  focus: "#1559c7",
  shadow: "rgba(74, 48, 20, 0.2)",
};

/** @type {typeof LIGHT} */
const DARK = {
  paper: "#1e1b22",
  card: "#302b35",
  felt: "#27232c",
  line: "#4d4554",
  ink: "#f7eedd",
  soft: "#c6b9a8",
  accent: "#ffa463",
  onAccent: "#2e1a0b",
  good: "#86d695",
  bad: "#ff9d93",
  focus: "#8fbcff",
  shadow: "rgba(0, 0, 0, 0.45)",
};

/** Read it as you draw: it changes with the theme. Each colour is also a CSS variable. */
export const palette = {
  ...LIGHT,
  dark: false,
  /** These three are for pieces, which look the same by day and by night. */
  outline: "#3b2a1e",
  cream: "#fffaf0",
  glow: "#ffc933",
};

/** @type {Record<Colour, { fill: string, deep: string, pale: string }>} */
export const SEAT_COLOURS = {
  red: { fill: "#e8503f", deep: "#a52a1d", pale: "#ffd9d2" },
  yellow: { fill: "#f7c52d", deep: "#8a6400", pale: "#fff0b8" },
  blue: { fill: "#3f8fe0", deep: "#1c589c", pale: "#d2e7ff" },
  green: { fill: "#49ad5c", deep: "#236b32", pale: "#d3f0d3" },
  purple: { fill: "#9c6ad6", deep: "#613799", pale: "#e9dbfb" },
  orange: { fill: "#f58a2e", deep: "#a04c08", pale: "#ffe0c2" },
};

export const FONT =
  'ui-rounded, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans CJK TC", system-ui, sans-serif';

const night = matchMedia("(prefers-color-scheme: dark)");

/** Follow the chosen theme, or else the system's, and tell the stages. */
export function applyTheme() {
  const chosen = recall("theme", "auto");
  const dark = chosen === "auto" ? night.matches : chosen === "dark";
  const colours = dark ? DARK : LIGHT;
  Object.assign(palette, colours, { dark });
  const root = document.documentElement;
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);
  root.dataset.theme = dark ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.paper);
  dispatchEvent(new Event("themechange"));
}

night.addEventListener("change", applyTheme);
