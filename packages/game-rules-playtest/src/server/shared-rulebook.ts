// The author's rulebook as a room runs it. Phones get no rules, so each view comes with its seat's
// legal actions, and events come as narration.
import { createContext, Script } from "node:vm";
import { ok, type Game, type Rulebook } from "game-rules-core";
import { contextOf, narrate } from "../rules/referee.js";
import type { SharedSetup, SharedView } from "../table/types.js";

export interface SharedRules {
  /** For the matches to come. */
  newest: Rulebook;
  /** The author's. Those that a guest might send are ignored. */
  options?: unknown;
  /** What each match is played under, since the file may be saved in between. */
  readonly byMatch: Rulebook[];
}

const [sandbox, script] = [createContext(), new Script("work()")];

/** Throws if the work does not end, since a room calls its rules on its own thread. */
function limited<T>(work: () => T): T {
  sandbox.work = work;
  return script.runInContext(sandbox, { timeout: 5000, displayErrors: false }) as T;
}

export function sharedRulebook(rules: SharedRules): Rulebook {
  const { name } = rules.newest;
  return {
    ...rules.newest,
    earlier: undefined,
    setupFor(names) {
      const setup = limited(() => rules.newest.setupFor(names, rules.options));
      if (!setup.ok) return setup;
      return ok({ match: rules.byMatch.push(rules.newest) - 1, names, setup: setup.value });
    },
    // Only the host's own records give it set-ups.
    parseSetup: ok,
    create(shared: SharedSetup): Game {
      const rulebook = rules.byMatch[shared.match];
      const game = limited(() => rulebook.create(shared.setup));
      const { bySeat, piles } = limited(() => contextOf(game, shared.names));
      return {
        name,
        version: 1,
        setup: shared,
        seats: game.seats,
        initial: game.initial,
        turn: (state) => limited(() => game.turn(state)),
        legalActions: (state, seat) => limited(() => game.legalActions(state, seat)),
        sampleChance: (state, random) => limited(() => game.sampleChance(state, random)),
        chanceOutcomes: (state) => limited(() => game.chanceOutcomes(state)),
        parseAction: (input) => limited(() => game.parseAction(input)),
        apply(state, actor, action) {
          const result = limited(() => game.apply(state, actor, action));
          // A step's events stay together, since narration may make one sentence of several.
          return result.ok ? ok({ ...result.value, events: [result.value.events] }) : result;
        },
        view: (state, viewer): SharedView =>
          limited(() => ({
            view: game.view(state, viewer),
            actions: viewer === "spectator" ? [] : game.legalActions(state, viewer),
            bySeat,
            piles,
          })),
        viewEvent(events: readonly unknown[], viewer) {
          const lines = limited(() => narrate(rulebook, game, shared.names, events, viewer));
          return lines.length > 0 ? lines : undefined;
        },
      };
    },
  };
}
