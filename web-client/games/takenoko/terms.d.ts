export type Colour = "green" | "yellow" | "pink";
export type Improvement = "enclosure" | "fertilizer" | "watershed";
export type Weather = "sun" | "rain" | "wind" | "storm" | "clouds" | "any";
