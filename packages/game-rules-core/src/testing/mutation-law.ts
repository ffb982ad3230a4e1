import { isRecord } from "../kit/guards.js";
import { range, sample } from "../kit/lists.js";
import { seededRandom } from "../contract/random.js";
import { same, viewersOf } from "./assertions.js";
import { Breach } from "./failure.js";
import { copy, toJson } from "./json.js";
import { inspect, type Playout } from "./playout.js";

/** Watching a call for mutations is slow, so only this many steps of each kind are watched. */
const WATCHED_OF_A_KIND = 4;

/** If the game mutates, the playout's own states are spoilt. So this plays its actions again. */
export function inputsAreNeverMutated(playout: Playout): void {
  const { game, initial, history, inspected } = playout;
  const stepsToWatch = stepsOfEveryKind(playout);
  const viewers = viewersOf(game);
  let state = copy(initial);

  function step(_: unknown, index: number): void {
    const move = copy(history.at(index));
    const isInspected = inspected.includes(index);
    const isWatched = isInspected || stepsToWatch.has(index) || index === history.length - 1;
    const what = index === 0 ? "game.initial" : "the state that it is given";
    const watched = watch(isWatched ? state : null, what);
    if (isInspected) {
      const turn = watched("turn", () => game.turn(state));
      watched("view", () => viewers.map((viewer) => game.view(state, viewer)));
      watched("legalActions", () => range(game.seats).map((at) => game.legalActions(state, at)));
      watched("chanceOutcomes", () => game.chanceOutcomes(state));
      if (turn?.kind === "chance") {
        watched("sampleChance", () => game.sampleChance(state, seededRandom(0)));
      }
    }
    if (!move) return;
    const result = watch(move.action, "the action that it is given")("apply", () =>
      watched("apply", () => game.apply(state, move.actor, move.action)),
    );
    if (!result?.ok) return;
    state = result.value.state;
    for (const event of isInspected ? copy(result.value.events) : []) {
      watch(event, "its input")("viewEvent", () => viewers.map((to) => game.viewEvent(event, to)));
    }
  }
  inspect(playout, step, range(history.length + 1));
  inspect(playout, () => same("Play mutates game.initial", initial, game.initial), [0]);
}

/** Steps with other types of action or event run other code, so each such kind gets its share. */
function stepsOfEveryKind({ history, events, random }: Playout): Set<number> {
  const kinds = new Map<string, number[]>();
  for (const [index, { action }] of history.entries()) {
    const kind = [action, ...events[index]].map((one) => isRecord(one) && one.type).join();
    const steps = kinds.get(kind) ?? [];
    steps.push(index);
    kinds.set(kind, steps);
  }
  return new Set([...kinds.values()].flatMap((steps) => sample(steps, WATCHED_OF_A_KIND, random)));
}

/** Makes a function that runs a call, and throws if the call has changed `input`. */
function watch(input: unknown, what: string) {
  const before = toJson(input);
  return <T>(name: string, call: () => T): T | undefined => {
    let answer: T | undefined;
    try {
      answer = call();
    } catch (error) {
      // The game's own exceptions are reported by another law.
      if (error instanceof Breach) throw error;
    }
    if (before && toJson(input) !== before)
      same(`${name} mutates ${what}`, JSON.parse(before), input);
    return answer;
  };
}
