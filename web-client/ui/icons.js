/** Strokes on a 24 by 24 grid. */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  smile: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 14q4 5 8 0M9 9v1M15 9v1",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  restart: "M4 4v5h5M4.5 9A8.5 8.5 0 1 1 4 14",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  speaker: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  sliders:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  robot: "M6 8h12q2 0 2 2v8q0 2-2 2H6q-2 0-2-2v-8q0-2 2-2M12 8V4M9 12v1M15 12v1M10 16.5h4",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0M16 5c3 1 3 5 0 6m3 4q2.5 2 3 5",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  sprout: "M12 21v-9C12 7 8 6 4 6c0 5 3 7 8 7m0-1c0-6 4-8 8-8 0 5-3 8-8 8",
  plus: "M12 5v14M5 12h14",
  check: "M4 13l5 5L20 6",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  link: "M10 14l4-4M11 7l2-2c4-4 10 2 6 6l-2 2M13 17l-2 2c-4 4-10-2-6-6l2-2",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  folder: "M3 5h6l2 3h10v11H3z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18h2",
  screen: "M3 5h18v12H3zM8 21h8",
  moon: "M20 14A8.5 8.5 0 1 1 10 4c-2 7 3 12 10 10",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v5m-4 0h8",
  fork: "M12 21v-8L5 5m7 8 7-8M5 10V5h5m4 0h5v5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const SVG = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}
