import type { Viewer } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { seededRandom } from "../contract/random.js";
import { plainJson, same, strangersTo } from "./assertions.js";
import { Breach, threw } from "./failure.js";
import { copy } from "./json.js";
import { inspect, playAtRandom, type Playout } from "./playout.js";

/** How many actions are played on from a sampled state. */
const TRIED_ACTIONS = 10;

export function unknownViewersAreRefused(playout: Playout): void {
  const { game } = playout;
  const check = (state: unknown) => {
    for (const viewer of ["chance", ...strangersTo(game)]) {
      const complaint = `view must throw a RangeError for the unknown viewer ${describe(viewer)}`;
      try {
        game.view(state, viewer as Viewer);
      } catch (error) {
        if (error instanceof RangeError) continue;
        throw threw(`${complaint}, but it threw`, error);
      }
      throw new Breach(`${complaint}.`);
    }
  };
  inspect(playout, check);
}

export function sampledStatesAgree(playout: Playout): void {
  const { game, options, random } = playout;
  const sampleState = options.sampleState ?? game.sampleState?.bind(game);
  if (!sampleState) return;
  inspect(playout, (state, index) => {
    const turn = game.turn(state);
    for (const seat of turn.kind === "players" ? turn.seats : []) {
      const view = game.view(state, seat);
      const [given, seed] = [copy(view), random.int(0, 2 ** 30)];
      const sampled = sampleState(given, seededRandom(seed));
      same("sampleState mutates the view", view, given);
      plainJson(sampled, "sampleState(view)");

      const gives = `For seat ${seat}, sampleState gives a state`;
      const agree = (what: string, ask: (state: unknown) => unknown) =>
        same(`${gives} with other ${what}`, ask(state), ask(sampled));
      agree("things in view", (state) => game.view(state, seat));
      agree("seats in turn", (state) => game.turn(state));
      agree("legal actions", (state) => game.legalActions(state, seat));
      same(
        "sampleState must draw from its Random, not from Math.random, but one seed gave two states",
        sampled,
        sampleState(given, seededRandom(seed)),
      );

      const length = TRIED_ACTIONS;
      const { fault } = playAtRandom({ game, initial: sampled, options, seed, length });
      if (!fault) continue;
      fault.message = `${gives} from which play cannot go on.\n${fault.message}`;
      fault.history = playout.history.slice(0, index);
      throw fault;
    }
  });
}
