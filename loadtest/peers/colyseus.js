// Colyseus with its default transport, schema state, and a StateView for each hidden hand.

import { Room, Server } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { empty, newState } from "./colyseus-schema.js";
import { change, follows, matches, settings } from "./tape.js";

class StandIn extends Room {
  state = newState();

  // Each move is broadcast at once. Waiting for the default 50 ms tick would lose on latency,
  // and with no tick at all a room runs a 60 Hz clock instead.
  patchRate = 1000;

  messages = {
    act: (client, action) => {
      const step = this.steps[this.state.at + 1];
      if (!follows(step, client.userData.seat, action)) {
        return client.error(400, "illegal move");
      }
      this.advance(step);
      this.state.at += 1;
      this.broadcastPatch();
    },
  };

  onCreate({ match, at }) {
    this.steps = matches[match];
    for (const step of this.steps.slice(0, at + 1)) this.advance(step);
    this.state.at = at;
    // Nobody is here yet: this only keeps the set-up out of the first patch.
    this.broadcastPatch();
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    // Spectators have no view, so they all share one encoding.
    if (seat === null) return;
    client.view = new StateView();
    client.view.add(this.state.players.get(String(seat)));
  }

  advance(step) {
    change(this.state.board, step.public, empty);
    change(this.state.players, step.private, empty);
  }
}

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
});
server.define("stand-in", StandIn);
await server.listen(settings.port, settings.host);
