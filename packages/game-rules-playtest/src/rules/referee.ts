// All that the table asks of the rules. It is told the whole game each time, so its thread can be replaced.
import {
  botTurnOf,
  loadMatch,
  ok,
  refuse,
  seededRandom,
  simulate,
  unwrap,
  saveMatch,
  type Actor,
  type Game,
  type Move,
  type Refusal,
  type Result,
  type Rulebook,
  type SimulationReport,
  type Viewer,
} from "game-rules-core";
import { deepFreeze, range } from "game-rules-core/kit";
import { choiceOf } from "../draw/choices.js";
import { fieldOf, isList, nameOf, type Context } from "../draw/words.js";
import type { About, Scene, Seating, Sight } from "../table/types.js";
import type { Rules } from "./load.js";

export type Referee = ReturnType<typeof createReferee>;

const MAX_MOVES = 20_000;
const STORY_STEPS = 150;

const NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou".split(" ");
export const namesFor = (seats: number) => range(seats).map((n) => NAMES[n] ?? `Player ${n + 1}`);

export function contextOf(game: Game, names: readonly string[]): Context {
  const view = game.view(game.initial, "spectator");
  // Later on, a list may have one entry for each seat by mere chance.
  const bySeat = Object.entries(view ?? {}).flatMap(([key, value]) =>
    isList(value) && value.length === game.seats ? [key] : [],
  );
  // The card kit shows a face-up pile as a plain list, so only its bookkeeping tells it from others.
  const kits = fieldOf(fieldOf(view, "known"), "names");
  const piles = [fieldOf(kits, "piles"), fieldOf(kits, "seatPiles")].filter(isList).flat();
  return { names, setup: game.setup, bySeat, piles: piles.map(String) };
}

/** One step's events in words, as one viewer may know them. */
export function narrate(
  rulebook: Rulebook,
  game: Game,
  names: readonly string[],
  events: readonly unknown[],
  viewer: Viewer,
): string[] {
  const seen = events.map((event) => game.viewEvent(event, viewer));
  const told = seen.filter((event) => event !== undefined);
  return told.length > 0 ? rulebook.narrate(told, { setup: game.setup, names }).map(String) : [];
}

interface Step {
  /** The move that led here, as JSON. */
  readonly move: string;
  readonly state: unknown;
  readonly events: readonly unknown[];
  /** By seat, and then the spectator's. They are worked out when first shown. */
  lines?: string[][];
}

export function createReferee(
  { rulebook, exported, isBare }: Rules,
  explain: (error: unknown) => string,
  tell: (report?: SimulationReport) => void,
) {
  let kept: { key: string; game: Game; context: Context; steps: Step[] } | undefined;

  function gameFor({ players, options, saved }: Seating) {
    const key = JSON.stringify(saved ?? [players.length, options]);
    if (kept?.key === key) return kept;
    const rules = (saved && rulebook.earlier?.[saved.rulesVersion]) ?? rulebook;
    const setup = saved
      ? rules.parseSetup(saved.setup)
      : rulebook.setupFor(namesFor(players.length), options);
    const game = rules.create(unwrap(setup));
    // Rules that change a state would spoil the timeline. Frozen, they throw at the line that does it.
    const steps: Step[] = [{ move: "", state: deepFreeze(game.initial), events: [] }];
    return (kept = { key, game, context: contextOf(game, namesFor(game.seats)), steps });
  }

  /** The start, and a step for each move up to the first that is refused or throws. */
  function replay(seating: Seating, moves: readonly Move[]) {
    const { game, context, steps } = gameFor(seating);
    const stop = (length: number, refusal?: Refusal) => ({
      game,
      context,
      refusal,
      steps: steps.slice(0, length + 1),
    });
    for (const [index, { actor, action }] of moves.entries()) {
      const move = JSON.stringify([actor, action]);
      if (steps[index + 1]?.move === move) continue;
      steps.length = index + 1;
      try {
        const result = game.apply(steps[index].state, actor, action);
        if (!result.ok) return stop(index, result.error);
        steps.push({ move, state: deepFreeze(result.value.state), events: result.value.events });
      } catch (error) {
        return stop(index, { code: "threw", message: explain(error) });
      }
    }
    return stop(moves.length);
  }

  function matchOf(seating: Seating, moves: readonly Move[]) {
    const { game } = gameFor(seating);
    const loader = { name: game.name, parseSetup: ok, create: () => game };
    return unwrap(loadMatch(savedMatch(game, seating.seed, moves), loader));
  }

  return {
    about(): About {
      const { name, seats, bots, defaultBot } = rulebook;
      const counts = seats.only ?? range(Math.min(seats.max, 100) + 1).slice(seats.min);
      return { name, counts, levels: Object.keys(bots), defaultBot, exported, isBare };
    },

    show(seating: Seating, moves: readonly Move[], wanted: number): Scene {
      const { game, context, steps, refusal } = replay(seating, moves);
      const at = Math.min(wanted, steps.length - 1);
      const { state } = steps[at];
      const played = moves.slice(0, at).findLastIndex(({ actor }) => actor !== "chance");
      const before = steps[played < 0 ? at : played].state;
      const turn = game.turn(state);
      const viewers: Viewer[] = [...range(game.seats), "spectator"];
      const linesOf = (step: Step) =>
        (step.lines ??= viewers.map((who) =>
          narrate(rulebook, game, context.names, step.events, who),
        ));
      const told = range(at + 1).slice(-STORY_STEPS);
      const sights = viewers.map((viewer, index): Sight => ({
        view: game.view(state, viewer),
        before: game.view(before, viewer),
        actions: viewer === "spectator" ? [] : game.legalActions(state, viewer),
        story: told.flatMap((at) => linesOf(steps[at])[index].map((text) => ({ at, text }))),
      }));
      const example = () => [{ action: game.sampleChance(state, seededRandom(at)) }];
      const outcomes = turn.kind === "chance" ? (game.chanceOutcomes(state) ?? example()) : [];
      const { actor, action } = moves[steps.length - 1] ?? {};
      const stopped =
        refusal &&
        `Move ${steps.length} (${nameOf(actor, context)}: ${choiceOf(action, context).label.slice(0, 60)}) is now refused. ${refusal.code}: ${refusal.message}`;
      const [last, whole] = [moves[at - 1], { view: state, before }];
      return { at, turn, context, version: game.version, last, sights, whole, outcomes, stopped };
    },

    /** The moves with some more, all or none, and then with chance's unless it is chosen by hand. */
    extend(
      seating: Seating,
      moves: readonly Move[],
      actor: Actor,
      actions: readonly unknown[],
    ): Result<readonly Move[], Refusal> {
      const { game } = gameFor(seating);
      let next = moves;
      for (const action of actions) {
        const parsed = game.parseAction(action);
        if (!parsed.ok) return parsed;
        next = [...next, { actor, action: parsed.value }];
      }
      const { steps, refusal } = replay(seating, next);
      if (refusal) return refuse(refusal.code, refusal.message);
      if (!seating.chanceByHand && game.turn(steps[next.length].state).kind === "chance") {
        // Through a match, so that a seed gives the dice here that it gives in the author's program.
        next = saveMatch(matchOf(seating, next)).actions;
      }
      if (next.length <= MAX_MOVES) return ok(next);
      return refuse("too-long", `The game has not ended after ${MAX_MOVES} moves.`);
    },

    /** With the game so far, a bot can also recall its earlier views. */
    think(
      level: string,
      seat: number,
      { view, actions }: Pick<Sight, "view" | "actions">,
      seed: number,
      past?: { readonly seating: Seating; readonly moves: readonly Move[] },
    ): unknown {
      const bot = rulebook.bots[level] ?? rulebook.bots[rulebook.defaultBot];
      const recall = () =>
        past ? botTurnOf(matchOf(past.seating, past.moves), seat).recall() : [];
      return bot(view, seededRandom(seed), { seat, legalActions: () => actions, recall });
    },

    simulate(seating: Seating, levels: readonly string[], games: number): SimulationReport {
      let toldAt = 0;
      // Between reports, which may be minutes apart, this shows that the thread is not stuck.
      const bots = levels.map((level): Rulebook["bots"][string] => (...args) => {
        if (Date.now() - toldAt > 500) {
          toldAt = Date.now();
          tell();
        }
        return rulebook.bots[level](...args);
      });
      return simulate(gameFor(seating).game, bots, {
        games,
        seed: seating.seed,
        maxActions: MAX_MOVES,
        countActions: true,
        onProgress: (_played, _games, report) => tell(report),
      });
    },
  };
}

/** The core's own format, so that `loadMatch` opens it. */
export const savedMatch = (
  { name, version, setup }: Pick<Game, "name" | "version" | "setup">,
  seed: number,
  actions: readonly Move[],
) => ({
  format: 1,
  game: name,
  rulesVersion: version,
  setup,
  chance: { seed },
  revision: actions.length,
  actions,
});
