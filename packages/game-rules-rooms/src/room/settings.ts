import { ok, type Refusal, type Result, type Rulebook, type SeatRange } from "game-rules-core";
import { attempt, checkChoice, checkInteger, describe, range } from "game-rules-core/kit";
import { checkJson } from "./json.js";
import type { RoomSettings, SettingsChange } from "./inputs.js";
import { refuse } from "./refusals.js";
import type { RoomFacts } from "./room.js";

const MAX_SECONDS = 30 * 24 * 60 * 60;

type Checked = Pick<RoomFacts, keyof RoomSettings>;

/** Checks all but the game's own options, and fills in the defaults. */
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
    rematch: checkChoice(given.rematch ?? "agreed", "rematch", ["any", "agreed"]),
    listed: flag("listed"),
    chat: flag("chat"),
  }));
}

export const isPlayableBy = ({ min, max, only }: SeatRange, players: number) =>
  players >= min && players <= max && (only?.includes(players) ?? Number.isInteger(players));

/** Such as "2 to 6", or "2 or 4". */
export const describeSeats = ({ min, max, only }: SeatRange) =>
  only?.join(" or ") ?? (min === max ? String(min) : `${min} to ${max}`);

/** A room's settings with some changed. */
export function changed(room: RoomFacts, change: SettingsChange): SettingsChange {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const game = change.game ?? room.game;
  const options = game === room.game ? room.options : null;
  return { ...room, rematch: room.rematch ?? "any", options, ...Object.fromEntries(given), game };
}

/**
 * Checks a game's options before the number of players is known. They are refused if the game gives
 * the same error for the fewest and the most players. Any other error may depend on the number, so it
 * waits until the start.
 */
export function checkOptions(
  rulebook: Rulebook,
  options: unknown,
  { min, max }: SeatRange = rulebook.seats,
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
