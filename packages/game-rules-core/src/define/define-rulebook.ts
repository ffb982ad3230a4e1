import { randomBot } from "../bots/random-bot.js";
import { searchBot, type SearchOptions } from "../bots/search-bot.js";
import type { AskingBot, BotTurn } from "../contract/bot.js";
import type { Random } from "../contract/random.js";
import type {
  ActionOf,
  EventOf,
  Game,
  OutcomeOf,
  Resign,
  StateOf,
  ViewOf,
} from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import type { Rulebook, SeatRange } from "../contract/rulebook.js";
import { escapeUnprintable } from "../kit/describe.js";
import {
  attempt,
  checkChoice,
  checkInteger,
  checkRecord,
  isRecord,
  reject,
  type Guard,
} from "../kit/guards.js";
import { range } from "../kit/lists.js";
import { checkPlayers } from "../kit/players.js";
import type { Refusal } from "../contract/result.js";
import type { DefinedGame } from "./definition.js";
import { withResigning, type Resigned } from "./resigning.js";

/** One option of a game: a whole number in a range, one of a few choices, or what a guard accepts. */
type Option = {
  /** Its value if nobody chooses. */
  readonly default: unknown;
} & (
  | { /** @hidden */ readonly min: number; /** @hidden */ readonly max: number }
  | { /** @hidden */ readonly choices: readonly unknown[] }
  | { /** @hidden */ readonly check: Guard<unknown> }
);

/** @inline */
type Chosen<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Options[Name] extends { check: Guard<infer Value> }
      ? Value
      : number;
};

/** The number of `players` is left out where only one is possible. @inline */
type Setup<Options> = Chosen<Options> & { readonly players?: number };

/** A game as its rulebook makes it: players can resign, and each view has the set-up. @inline */
type Completed<G extends Game, Options> = DefinedGame<
  {
    /** @hidden */ setup: Setup<Options>;
    /** @hidden */ state: StateOf<G>;
    /** @hidden */ action: ActionOf<G> | Parameters<G["apply"]>[2] | Resign;
    /** @hidden */ outcome: OutcomeOf<G>;
    /** @hidden */ event: EventOf<G> | Resigned;
    /** @hidden */ view: ViewOf<G> & { /** @hidden */ readonly setup: Setup<Options> };
    /** @hidden */ reason: string;
    /** @hidden */ refusal: Refusal;
  },
  ActionOf<G>
>;

/** For each `type` of event, a function that tells it in a line, or gives `""` to say nothing. @inline */
type Phrases<Event> = {
  readonly [Type in Extract<Event, { type: string }>["type"]]?: (
    event: Event & { readonly type: Type },
    names: readonly string[],
  ) => string;
};

/** What `defineRulebook` makes a rulebook from. */
interface RulebookParts<G extends Game, Options> {
  /** The game, or a function that makes it from the number of `players` and the options. */
  readonly game:
    G | ((setup: NoInfer<Chosen<Options>> & { /** @hidden */ readonly players: number }) => G);
  /** How many can play: a number, a list such as `[2, 4]`, or a range. A function for `game` needs it. */
  readonly seats?: number | readonly number[] | SeatRange;
  /** What may be chosen, each with its `default` and a `min` and `max`, its `choices`, or a guard as its `check`. */
  readonly options?: Options;
  /** Wording for your own events, or in place of the kit's. An event that has none is told by its fields. */
  readonly phrases?: Phrases<EventOf<NoInfer<G>> | Resigned>;
  /** Options for the `search` bot. */
  readonly search?: SearchOptions<NoInfer<G>>;
  /** By level. @defaultValue `random`, and `search` if the game or `search` has a `sampleState` */
  readonly bots?: Readonly<
    Record<
      string,
      (
        view: NoInfer<ViewOf<Completed<G, Options>>>,
        random: Random,
        turn: BotTurn<ActionOf<NoInfer<G>>>,
      ) => ActionOf<NoInfer<G>>
    >
  >;
  /** A key of `bots`. @defaultValue the last */
  readonly defaultBot?: string;
}

/**
 * Makes all that a room, a server or a menu needs to run a game: checked set-ups, bots and narration.
 * If the game has no `resign` of its own, resigning ends it, and the other players win.
 *
 * @throws A `RangeError` that names the fault in `seats`, an option's default or `defaultBot`.
 * @example
 * ```ts
 * import { defineGame, defineRulebook } from "game-rules-core";
 *
 * const race = defineRulebook({
 *   seats: [2, 4],
 *   options: { goal: { default: 10, min: 5, max: 50 } },
 *   game: ({ players, goal }) =>
 *     defineGame({
 *       name: "race",
 *       setup: { players, goal },
 *       seats: players,
 *       initial: { total: 0, last: players - 1 },
 *       turn: ({ total, last }) =>
 *         total < goal
 *           ? { kind: "players", seats: [(last + 1) % players] }
 *           : { kind: "over", winners: [last], reason: "goal" },
 *       legalActions: () => [1, 2].map((by) => ({ type: "add", by })),
 *       play: ({ total }, { by }, last) => ({ state: { total: total + by, last }, events: [] }),
 *       view: "public",
 *     }),
 * });
 * console.log(race.setupFor(["Ann", "Bo"], { goal: 20 })); // { players: 2, goal: 20 }
 * ```
 */
export function defineRulebook<
  G extends Game,
  const Options extends Readonly<Record<string, Option>> = Record<never, never>,
>(
  parts: RulebookParts<G, Options>,
): Rulebook<Completed<G, Options>, Phrases<EventOf<G> | Resigned>>;
export function defineRulebook(parts: RulebookParts<Game, Record<string, Option>>): unknown {
  const { game: given, options = {}, search } = parts;
  const isFixed = typeof given !== "function";
  const counts = countsOf(parts.seats ?? (isFixed ? given.seats : undefined));
  const [min, max] = [Math.min(...counts), Math.max(...counts)];
  const seats = counts.length > max - min ? { min, max } : { min, max, only: counts };
  const keys = Object.keys(options);

  function checkSetup(input: unknown): unknown {
    if (isFixed)
      return sameJson(given.setup, input) ? given.setup : reject("", "this game's own", input);
    const chosen = checkRecord(input, "", ["players", ...keys]);
    const players = checkChoice(chosen.players ?? min, "players", counts);
    const values = keys.map((key) => [key, checkOption(options[key], chosen[key], key)] as const);
    return { ...(max > min && { players }), ...Object.fromEntries(values) };
  }

  /** The author's game, from a checked set-up. */
  function make(setup: unknown): Game {
    const whole = { players: min, ...(setup as object) };
    const game = isFixed ? given : given(whole);
    if (isFixed || game.seats === whole.players) return game;
    throw new RangeError(`For ${whole.players} players, game made one with ${game.seats} seats.`);
  }

  function create(input: unknown): Game {
    const setup = checkSetup(input);
    const game = withResigning(make(setup));
    return {
      ...game,
      setup,
      view(state, viewer) {
        const view = game.view(state, viewer);
        return isRecord(view) ? { ...view, setup } : view;
      },
    };
  }

  const example = make(checkSetup(isFixed ? given.setup : {}));
  if (isFixed) checkRecord(options, "options", []);
  const searching: AskingBot<Game> = (view, random, turn) =>
    searchBot(make(isRecord(view) ? view.setup : {}), search)(view, random, turn);
  const canSearch = search?.sampleState !== undefined || example.sampleState !== undefined;
  const bots = parts.bots ?? { random: randomBot, ...(canSearch && { search: searching }) };
  const levels = Object.keys(bots);
  const phrases: Record<string, unknown> = { resigned, ...example.phrases, ...parts.phrases };

  return {
    name: example.name,
    seats,
    parseSetup: (input) => attempt(() => checkSetup(input)),
    create,
    setupFor: (names, chosen = {}) =>
      attempt(() => {
        const players = checkPlayers(names, seats).length;
        const values = checkRecord(chosen, "", keys);
        return isFixed ? given.setup : checkSetup({ ...values, players });
      }),
    bots,
    defaultBot: checkChoice(parts.defaultBot ?? levels.at(-1), "defaultBot", levels),
    phrases,
    narrate(events, narration) {
      const wording = { ...phrases, ...narration.phrases };
      return events.map((event) => tell(event, narration.names, wording)).filter(Boolean);
    },
  } satisfies Rulebook;
}

function countsOf(seats: number | readonly number[] | SeatRange | undefined): readonly number[] {
  const given = typeof seats === "number" ? [seats] : seats;
  const counts =
    given && "min" in given ? (given.only ?? range(given.max + 1).slice(given.min)) : given;
  if (!counts?.length) reject("seats", "a number, a list of numbers or { min, max }", seats);
  return [...new Set(counts)]
    .map((count) => checkInteger(count, "seats", 1, 1000))
    .sort((a, b) => a - b);
}

function checkOption(option: Option, chosen: unknown, field: string): unknown {
  const value = chosen === undefined ? option.default : chosen;
  if ("check" in option) return option.check(value, field);
  if ("choices" in option) return checkChoice(value, field, option.choices);
  return checkInteger(value, field, option.min, option.max);
}

const resigned = ({ seat }: Resigned, names: readonly string[]) => `${names[seat]} resigns.`;

/** An event that has no phrase is told by its fields, as in "Ann: bid, count 2, face 5." */
function tell(event: unknown, names: readonly string[], phrases: Record<string, unknown>): string {
  const { type, seat, ...fields } = isRecord(event) ? event : { event };
  const phrase = typeof type === "string" && Object.hasOwn(phrases, type) && phrases[type];
  if (phrase) return (phrase as (event: unknown, names: readonly string[]) => string)(event, names);
  const parts = Object.entries(fields).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  const who = typeof seat === "number" ? `${names[seat]}: ` : "";
  return escapeUnprintable(`${who}${[type, ...parts].filter(Boolean).join(", ")}.`);
}
