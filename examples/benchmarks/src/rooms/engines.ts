import type { FnContext, Game } from "boardgame.io";
import { deploy, endIf, fire, WATER, type Sea } from "../speed/boardgame-io/battleship.js";

export type Engine = "ours" | "relay" | "boardgame.io";

interface State {
  seas: Sea[];
  shots: { seat: number; at: { x: number; y: number }; result: string }[];
}

function fireAndRecord(context: FnContext<State>, x: number, y: number) {
  const { G, ctx } = context;
  const sea = G.seas.at(1 - ctx.playOrderPos);
  const ship = sea?.grid[10 * y + x] ?? WATER;
  const refusal = fire(context, x, y);
  const result = ship === WATER ? "miss" : sea?.intact[ship] === 0 ? "sunk" : "hit";
  if (!refusal) G.shots.push({ seat: ctx.playOrderPos, at: { x, y }, result });
  return refusal;
}

/** Battleship for boardgame.io's server, doing the work that ours does: it hides the fleets and lists the shots. */
export const theirGame: Game<State> = {
  name: "battleship",
  setup: () => ({ seas: [], shots: [] }),
  // A client cannot work out a move without the other fleet, and the log must not show a deployment.
  moves: {
    deploy: { move: deploy, client: false, redact: true },
    fire: { move: fireAndRecord, client: false },
  },
  playerView: ({ G, playerID }) => ({
    seas: G.seas.map((sea, seat) => (String(seat) === playerID ? sea : { afloat: sea.afloat })),
    shots: G.shots,
  }),
  endIf,
  // It would otherwise keep and send a history for undoing moves.
  disableUndo: true,
};
