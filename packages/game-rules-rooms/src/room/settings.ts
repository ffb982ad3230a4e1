import { ok, type Refusal, type Result, type Rulebook } from "game-rules-core";
import { attempt, checkChoice, checkInteger, describe, range } from "game-rules-core/kit";
import { checkJson } from "../protocol/check-json.js";
import type { RoomSettings, SettingsChange } from "./inputs.js";
import { refuse } from "./refusals.js";
import type { RoomFacts } from "./room.js";

const MAX_SECONDS = 30 * 24 * 60 * 60;

export type Checked = Pick<RoomFacts, keyof RoomSettings>;

/** The settings as a room keeps them, if all but the game's options are sound. */
export function checkSettings(
  given: SettingsChange,
  rulebooks: readonly Rulebook[],
): Result<Checked, Refusal> {
  const game = rulebooks.find(({ name }) => name === given.game)?.name;
  if (game === undefined) {
    return refuse("unknown-game", `There is no game called ${describe(given.game)} here.`);
  }
  const seconds = (field: "turnSeconds" | "awaySeconds") =>
    (given[field] ?? null) === null ? undefined : checkInteger(given[field], field, 5, MAX_SECONDS);
  const flag = (field: "listed" | "chat") =>
    checkChoice(given[field] ?? false, field, [true, false]) || undefined;
  return attempt(() => ({
    game,
    options: checkJson(given.options, "options") ?? null,
    turnSeconds: seconds("turnSeconds") ?? null,
    absence: checkChoice(given.absence ?? "bot", "absence", ["bot", "resign"]),
    awaySeconds: seconds("awaySeconds"),
    rematch: given.rematch ? checkChoice(given.rematch, "rematch", ["any", "agreed"]) : undefined,
    listed: flag("listed"),
    chat: flag("chat"),
  }));
}

/** A room's settings with some changed. */
export function changed(room: RoomFacts, change: SettingsChange): SettingsChange {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const game = change.game ?? room.game;
  const options = game === room.game ? room.options : null;
  return { ...room, options, ...Object.fromEntries(given), game };
}

/**
 * Checks a game's options before the players are known. One that is refused in the same words for the
 * fewest and for the most suits no number; any other is left to the start.
 */
export function checkOptions(
  rulebook: Rulebook,
  options: unknown,
  { min, max } = rulebook.seats,
): Result<unknown, Refusal> {
  const setupWith = (count: number) =>
    rulebook.setupFor(
      range(count).map((seat) => `Player ${seat + 1}`),
      options ?? undefined,
    );
  const fewest = setupWith(min);
  if (fewest.ok || min === max) return fewest;
  const most = setupWith(max);
  return !most.ok && most.error.message === fewest.error.message ? fewest : ok(options);
}
