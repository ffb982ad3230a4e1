import type { ActionOf, Game, Seat, ViewOf } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { seededRandom, type Random } from "../contract/random.js";
import { refuse, type ParseError, type Result } from "../contract/result.js";
import { describe } from "../kit/describe.js";
import { attempt, checkInteger, checkList, isRecord, reject, within } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import type { BotTurn } from "../contract/bot.js";
import type { Graph } from "./graph.js";
import { hash } from "./hash.js";
import type { Work } from "./limits.js";
import { playAtRandom } from "./random-play.js";

const FORMAT = 1;

/** A way to play a game in either seat. */
export interface Strategy<G extends Game> {
  /**
   * A probability for each legal action, in their order.
   *
   * @param turn - Its `seat` is needed only where both seats can be in turn with the very same view.
   * @throws A `RangeError` if no seat in turn has this view.
   */
  readonly oddsOf: (
    view: ViewOf<G>,
    turn?: Pick<BotTurn<ActionOf<G>>, "seat">,
  ) => readonly number[];
  /** An `AskingBot` that draws its moves by those odds. */
  readonly bot: (view: ViewOf<G>, random: Random, turn: BotTurn<ActionOf<G>>) => ActionOf<G>;
}

/** A strategy as plain JSON, for {@link loadStrategy}. */
export interface SavedStrategy {
  /** The version of this format. */
  readonly format: number;
  /** The game's name. */
  readonly game: string;
  /** The game's set-up. */
  readonly setup: unknown;
  /** A hash of the rules' version and of how they play, which tells if they have changed. */
  readonly rules: string;
  /** By seat, and then by a hash of the view. */
  readonly odds: readonly Readonly<Record<string, readonly number[]>>[];
}

export function* saveOdds(game: Game, graph: Graph, all: Float64Array): Work<SavedStrategy> {
  const odds = range(game.seats).map((): Record<string, number[]> => ({}));
  for (const [index, { seat, viewHash, first, count }] of graph.decisions.entries()) {
    odds[seat][viewHash.toString(36)] = range(count).map((action) => all[first + action]);
    if (index % 4096 === 4095) yield;
  }
  return { format: FORMAT, game: game.name, setup: game.setup, rules: hashOfRules(game), odds };
}

/** Authors forget to raise `version`, so this also hashes a hundred seeded games. */
function hashOfRules(game: Game): string {
  const random = seededRandom(0);
  let rules = hash([game.version, game.playsFor ?? "win"]);
  for (let played = 0; played < 100; played++) {
    let state = game.initial;
    for (let actions = 0; state !== undefined && actions < 200; actions++) {
      const turn = game.turn(state);
      if (turn.kind === "over") rules = hash([rules, turn.winners, turn.scores ?? []]);
      for (const seat of turn.kind === "players" ? turn.seats : []) {
        rules = hash([rules, game.view(state, seat), game.legalActions(state, seat)]);
      }
      state = playAtRandom(game, state, random);
    }
  }
  return rules.toString(36);
}

export function strategyOf<G extends Game>(odds: SavedStrategy["odds"]): Strategy<G> {
  function oddsOf(view: unknown, turn?: { readonly seat: Seat }): readonly number[] {
    const key = hash(view).toString(36);
    const found = odds.filter((table, seat) => key in table && seat === (turn?.seat ?? seat));
    if (found.length === 1) return found[0][key];
    throw new RangeError(
      found.length > 1
        ? "Both seats can be in turn with this view: give { seat } as well."
        : "The strategy has no such view. The seat is not in turn, or the rules have changed.",
    );
  }
  return {
    oddsOf,
    bot(view, random, turn) {
      const [chances, actions] = [oddsOf(view, turn), turn.legalActions()];
      if (chances.length !== actions.length) {
        throw new RangeError(
          "The strategy has other actions for this view: the rules have changed.",
        );
      }
      let left = random.int(0, 2 ** 30 - 1) / 2 ** 30;
      const drawn = chances.findIndex((chance) => (left -= chance) < 0);
      return actions[drawn < 0 ? chances.indexOf(Math.max(...chances)) : drawn];
    },
  };
}

/** A list of probabilities that sum to 1, and `count` of them if that is given. */
export function checkOdds(odds: unknown, field: string, count?: number): readonly number[] {
  const list: readonly unknown[] = Array.isArray(odds) ? odds : [];
  const chances = list.filter((item): item is number => typeof item === "number" && item >= 0);
  const sum = chances.reduce((a, b) => a + b, 0);
  const isWhole = chances.length === list.length && list.length === (count ?? list.length);
  if (isWhole && Math.abs(sum - 1) < 1e-6) return chances;
  return reject(field, `a list of ${count ?? "some"} probabilities that sum to 1`, odds);
}

/**
 * Opens a strategy that {@link solve} found, without solving anything.
 *
 * @param saved - A solution's `saved`, as `JSON.parse` gives it. It is untrusted.
 * @returns The refusal `other-rules` if the game's set-up, version or play has changed since.
 * @example
 * ```ts
 * import { loadStrategy, solve } from "game-rules-core/solve";
 * import { createGhostDoor, unwrap } from "ghost-door";
 *
 * const text = JSON.stringify(unwrap(solve(createGhostDoor())).saved);
 * console.log(loadStrategy(JSON.parse(text), createGhostDoor()).ok); // true
 * console.log(loadStrategy(JSON.parse(text), createGhostDoor({ doors: 4 })).ok); // false
 * ```
 */
export function loadStrategy<G extends Game>(
  saved: unknown,
  game: G,
): Result<
  Strategy<G>,
  ParseError<"invalid" | "unsupported-version" | "wrong-game" | "other-rules">
> {
  const header = attempt(() => {
    if (!isRecord(saved)) reject("strategy", "an object", saved);
    return { saved, format: checkInteger(saved.format, "format", 1, 1e9) };
  });
  if (!header.ok) return header;
  const { game: name, setup, rules, odds } = header.value.saved;
  if (header.value.format > FORMAT) {
    return refuse("unsupported-version", "A later release saved this.", { field: "format" });
  }
  if (name !== game.name) {
    const message = `This strategy is for ${describe(name)}, not ${describe(game.name)}.`;
    return refuse("wrong-game", message, { field: "game" });
  }
  const field = sameJson(game.setup, setup) ? rules !== hashOfRules(game) && "rules" : "setup";
  if (field) {
    const other = field === "setup" ? "another set-up" : "rules or views that have since changed";
    return refuse("other-rules", `This strategy is for ${other}. Solve the game again.`, { field });
  }
  return attempt(() =>
    strategyOf<G>(checkList(odds, "odds", [game.seats, game.seats], checkTable)),
  );
}

function checkTable(table: unknown, field: string): SavedStrategy["odds"][number] {
  if (!isRecord(table)) reject(field, "an object", table);
  const entries = Object.entries(table);
  return Object.fromEntries(
    entries.map(([key, odds]) => [key, checkOdds(odds, within(field, key))]),
  );
}
