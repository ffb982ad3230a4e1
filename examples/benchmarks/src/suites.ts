import type { Report } from "./report.js";

export interface Suite {
  readonly summary: string;
  /** Loaded on demand, so that one suite's dependencies and warm code do not touch another's. */
  readonly load: () => Promise<{ run(report: Report): void | Promise<void> }>;
}

export const suites: Readonly<Record<string, Suite>> = {
  speed: { summary: "whole games, beside boardgame.io", load: () => import("./speed/index.js") },
  scaling: {
    summary: "long matches, large documents and a million games",
    load: () => import("./scaling/index.js"),
  },
  size: {
    summary: "bundles for an app that plays one game",
    load: () => import("./size/index.js"),
  },
  odds: { summary: "exact odds in Goose and Ghost Door", load: () => import("./odds.js") },
  "trumps-bots": {
    summary: "the strength of the Trumps bots, and the themes' balance",
    load: () => import("./trumps-bots.js"),
  },
  fleets: {
    summary: "how fair random Battleship fleets are, and how many there are",
    load: () => import("./battleship/fleets.js"),
  },
  "battleship-bots": {
    summary: "shots to sink a random fleet (about twenty minutes)",
    load: () => import("./battleship/bots.js"),
  },
  rooms: {
    summary: "rooms beside boardgame.io's server, and with many at once",
    load: () => import("./rooms/index.js"),
  },
  search: {
    summary: "searchBot at Hearts, Cheat, Trumps and Connect Four (about twenty minutes)",
    load: () => import("./search/index.js"),
  },
  solve: {
    summary: "the solver's speed and memory, and how far each bot can be exploited",
    load: () => import("./solve/index.js"),
  },
  laws: { summary: "the time of each law at Hearts", load: () => import("./laws/index.js") },
  server: {
    summary: "the Battleship server, on both databases",
    load: () => import("./server/index.js"),
  },
};
