// boardgame.io with its lobby, credentials, in-memory store and stock filter for secrets.

import { createRequire } from "node:module";
import { change, follows, matches, settings } from "./tape.js";

// Its entry points are folders, which `import` cannot resolve.
const require = createRequire(import.meta.url);
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const empty = (_parent, _key, value) => (Array.isArray(value) ? [] : {});

function advance(G, step) {
  change(G.board, step.public, empty);
  change(G.players, step.private, empty);
}

const standIn = {
  name: "stand-in",
  deltaState: settings.variant === "delta",
  playerView: PlayerView.STRIP_SECRETS,

  setup(_context, { match, at }) {
    const G = { match, at, board: {}, players: {} };
    for (const step of matches[match].slice(0, at + 1)) advance(G, step);
    return G;
  },

  turn: {
    order: {
      first: ({ G }) => matches[G.match][G.at + 1].seat,
      next: ({ G }) => matches[G.match][G.at + 1].seat,
    },
  },

  moves: {
    act: {
      client: false,
      move({ G, playerID, events }, ...action) {
        const steps = matches[G.match];
        const step = steps[G.at + 1];
        if (!follows(step, Number(playerID), action)) return INVALID_MOVE;
        advance(G, step);
        G.at += 1;
        const next = steps[G.at + 1];
        if (next === undefined) events.endGame();
        else if (next.seat !== step.seat) events.endTurn();
      },
    },
  },
};

// `port` goes to `listen` as it is, so an object keeps the server on loopback.
await Server({ games: [standIn], origins: [Origins.LOCALHOST] })
  .run({ port: { host: settings.host, port: settings.port } });
