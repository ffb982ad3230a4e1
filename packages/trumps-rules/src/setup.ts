import type { ParseError, Result, Seat } from "game-rules-core";
import {
  attempt,
  checkChoice,
  checkInteger,
  checkList,
  checkRecord,
  deepFreeze,
  range,
  reject,
  SetupError,
} from "game-rules-core/kit";
import { rulesets, type TrumpsRules } from "./rules.js";
import { rememberBestCategories } from "./strength.js";
import { checkTheme, type Theme } from "./theme.js";

export const MAX_PLAYERS = 6;
const MAX_ROUNDS = 100_000;

/** What a game of Trumps is created from. */
export interface TrumpsOptions {
  /** The cards. */
  readonly theme: Theme;
  /** A key that is left out is as in a duel. @defaultValue `rulesets.duel` */
  readonly rules?:
    { readonly [Rule in keyof TrumpsRules]?: TrumpsRules[Rule] | undefined } | undefined;
  /** How many, from 2 to 6. More than two need `rulesets.table`. @defaultValue 2 */
  readonly players?: number | undefined;
  /** Who chooses first: a seat, or `"random"` for chance to toss before it deals. @defaultValue 0 */
  readonly first?: Seat | "random" | undefined;
}

/** {@link TrumpsOptions}, checked, and with every default filled in. */
export interface TrumpsSetup {
  /** The cards. */
  readonly theme: Theme;
  /** The whole rule set. */
  readonly rules: TrumpsRules;
  /** How many play. */
  readonly players: number;
  /** Who chooses first. It is left out for seat 0. */
  readonly first?: Seat | "random";
}

export function checkSetup(input: unknown): TrumpsSetup {
  const options = checkRecord(input, "", ["theme", "rules", "players", "first"]);
  const { players: count = 2, rules: changes = {}, first: starter = 0 } = options;
  const players = checkInteger(count, "players", 2, MAX_PLAYERS);
  const rules = checkRules(changes, players);
  const first = checkChoice(starter, "first", [...range(players), "random" as const]);
  const theme = checkTheme(options.theme, "theme");

  const cards = theme.cards.length;
  if (cards < players || (rules.equalShares && cards % players !== 0)) {
    const fault = cards < players ? "are too few for" : "cannot be shared equally by";
    throw new SetupError("theme.cards", `theme.cards: ${cards} ${fault} ${players} players.`);
  }
  return deepFreeze(
    rememberBestCategories({ theme, rules, players, ...(first !== 0 && { first }) }),
  );
}

function checkRules(input: unknown, players: number): TrumpsRules {
  const { duel } = rulesets;
  const {
    glimpse = duel.glimpse,
    tie = duel.tie,
    equalShares = duel.equalShares,
    maxRounds = duel.maxRounds,
    superTrump = false,
  } = checkRecord(input, "rules", [...Object.keys(duel), "superTrump"]);
  if (players > 2 && tie !== "pot") {
    reject("rules.tie", `"pot" for ${players} players, as in rulesets.table`, tie);
  }
  return {
    glimpse: checkList(glimpse, "rules.glimpse", [0, players], (seat, field) =>
      checkInteger(seat, field, 0, players - 1),
    ),
    tie: checkChoice(tie, "rules.tie", ["opponent", "pot", 0, 1]),
    equalShares: checkChoice(equalShares, "rules.equalShares", [true, false]),
    maxRounds: checkInteger(maxRounds, "rules.maxRounds", 1, MAX_ROUNDS),
    ...(checkChoice(superTrump, "rules.superTrump", [true, false]) && { superTrump: true }),
  };
}

/**
 * Checks an untrusted set-up, and fills in its defaults. Its theme must be in the current form.
 *
 * @example
 * ```ts
 * import { parseTrumpsSetup } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * const setup = parseTrumpsSetup({ theme: soccerPlayers, players: 7 });
 * if (!setup.ok) console.log(setup.error.field); // "players"
 * ```
 */
export function parseTrumpsSetup(input: unknown): Result<TrumpsSetup, ParseError> {
  return attempt(() => checkSetup(input));
}
