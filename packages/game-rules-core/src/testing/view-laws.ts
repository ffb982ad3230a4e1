import type { SampleState } from "../bots/sample-state.js";
import type { Game, Viewer } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { seededRandom } from "../contract/random.js";
import { plainJson, same, strangersTo } from "./assertions.js";
import { copy, toJson } from "./json.js";
import { inspect, playAtRandom, type Playout } from "./playout.js";

/** How many actions are played on from a sampled state. */
const TRIED_ACTIONS = 20;

export function unknownViewersAreRefused(playout: Playout): void {
  const { game } = playout;
  inspect(playout, (state) => {
    for (const viewer of ["chance", ...strangersTo(game)]) {
      try {
        game.view(state, viewer as Viewer);
      } catch (error) {
        if (error instanceof RangeError) continue;
      }
      throw new Error(`view must throw a RangeError for the unknown viewer ${describe(viewer)}.`);
    }
  });
}

export const sampledStatesAgree = (sampleState: SampleState<Game>) => (playout: Playout) => {
  const { game, options, random } = playout;
  inspect(playout, (state) => {
    const turn = game.turn(state);
    for (const seat of turn.kind === "players" ? turn.seats : []) {
      const view = game.view(state, seat);
      const [given, seed] = [copy(view), random.int(0, 2 ** 30)];
      const sampled = sampleState(given, seededRandom(seed));
      same("sampleState mutates the view. Here it is, before and after", view, given);
      plainJson(sampled, "sampleState(view)");

      const agree = (what: string, ask: (state: unknown) => unknown) =>
        same(
          `For seat ${seat}, sampleState gives a state with other ${what}`,
          ask(state),
          ask(sampled),
        );
      agree("things in view", (state) => game.view(state, seat));
      agree("seats in turn", (state) => game.turn(state));
      agree("legal actions", (state) => game.legalActions(state, seat));
      same(
        "sampleState must draw from the Random that it is given, not from Math.random. One seed gave",
        sampled,
        sampleState(given, seededRandom(seed)),
      );

      try {
        playAtRandom({
          game,
          initial: sampled,
          options: { ...options, maxActions: TRIED_ACTIONS },
          seed,
        });
      } catch (failure) {
        const { cause } = failure as Error;
        const complaint = `Play cannot go on from ${toJson(sampled)}, which sampleState gave`;
        throw new Error(`${complaint} for seat ${seat}: ${String(cause)}`, { cause: failure });
      }
    }
  });
};
