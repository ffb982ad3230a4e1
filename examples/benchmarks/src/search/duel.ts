import { deepStrictEqual } from "node:assert";
import { createRequire } from "node:module";
import type { State } from "boardgame.io";
import { unwrap, type Random } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { connectFour, enumerate, rivalConnectFour } from "./connect-four.js";

// boardgame.io and immer drop their development checks by this setting, some of them as they load.
process.env.NODE_ENV = "production";

// Its subpaths are folders, which only `require` resolves.
const load = createRequire(import.meta.url);
const { MCTSBot } = load("boardgame.io/ai") as typeof import("boardgame.io/ai");
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = load(
  "boardgame.io/internal",
) as typeof import("boardgame.io/internal");

/** What one bot has spent, over all its moves that were not forced. */
export class Effort {
  moves = 0;
  iterations = 0;
  /** Processor time, which a busy machine disturbs less than the clock's. */
  milliseconds = 0;

  async spend<T>(iterations: number, think: () => T | Promise<T>): Promise<T> {
    const before = process.cpuUsage();
    const answer = await think();
    const { user, system } = process.cpuUsage(before);
    this.moves++;
    this.iterations += iterations;
    this.milliseconds += (user + system) / 1000;
    return answer;
  }
}

export interface Duel {
  /** Where `searchBot` sits. */
  readonly seat: number;
  /** How many iterations each has for a move. */
  readonly iterations: { readonly ours: number; readonly theirs: number };
  readonly efforts: { readonly ours: Effort; readonly theirs: Effort };
  readonly random: Random;
}

/** Plays one game through both libraries at once, which must agree on how it ends. */
export async function duel({
  seat,
  iterations,
  efforts,
  random,
}: Duel): Promise<"won" | "drawn" | "lost"> {
  const game = ProcessGameConfig(rivalConnectFour);
  const reducer = CreateGameReducer({ game });
  const theirs = new MCTSBot({
    game,
    enumerate,
    iterations: iterations.theirs,
    seed: random.int(1, 1e9),
  });
  const ours = searchBot(connectFour, { sampleState: (view) => view, iterations: iterations.ours });
  let state = connectFour.initial;
  let rivalState: State = InitializeGame({ game, numPlayers: 2 });

  async function chooseColumn(): Promise<number> {
    const [first, ...others] = connectFour.legalActions(state, state.seat);
    if (others.length === 0) return first.column;
    if (state.seat === seat) {
      return (await efforts.ours.spend(iterations.ours, () => ours(state, random))).column;
    }
    const think = () => theirs.play(rivalState, String(state.seat));
    const { action } = await efforts.theirs.spend(iterations.theirs, think);
    return (action.payload.args as number[])[0];
  }

  for (;;) {
    const turn = connectFour.turn(state);
    if (turn.kind === "over") {
      const expected = turn.winners.length > 0 ? { winner: turn.winners.join() } : { draw: true };
      deepStrictEqual(rivalState.ctx.gameover, expected);
      return turn.winners.length === 0 ? "drawn" : turn.winners[0] === seat ? "won" : "lost";
    }
    const column = await chooseColumn();
    const payload = {
      type: "drop",
      args: [column],
      playerID: String(state.seat),
      credentials: undefined,
    };
    rivalState = reducer(rivalState, { type: "MAKE_MOVE", payload });
    state = unwrap(connectFour.apply(state, state.seat, { type: "drop", column })).state;
  }
}
