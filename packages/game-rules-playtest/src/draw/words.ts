// Any JSON in a few words. A few conventions stand in for knowing the game: see docs/playtesting.md.
import type { Actor, Turn, Viewer } from "game-rules-core";
import { formatCard, type Card } from "game-rules-core/cards";
import { isRecord } from "game-rules-core/kit";

/** What is public about a game, and gives meaning to the numbers in its views and actions. */
export interface Context {
  readonly names: readonly string[];
  readonly setup: unknown;
  /** The fields of a view that are lists with an entry for each seat. */
  readonly bySeat: readonly string[];
  /** The fields that are the card kit's piles. */
  readonly piles: readonly string[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

const SEAT_KEY =
  /^(seat|player|turn|viewer|owner|winner|loser|leader|dealer|mover|chooser|bidder|target|resigned)s?$/;
const SUITS = new Map(Object.entries({ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }));

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
export const isScalar = (value: unknown) => !isList(value) && !isRecord(value);
export const fieldOf = (value: unknown, key: string | number): unknown =>
  isScalar(value) ? undefined : (value as Record<string, unknown>)[key];

export const isCard = (value: unknown): value is Card =>
  typeof value === "string" && /^([2-9TJQKA][CDHS]|joker)$/.test(value);

/** `pileSizes` and `pile-sizes` both give "pile sizes". */
export const spaced = (key: string) =>
  key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]/g, " ");

export const isIndex = (value: unknown, below: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < below;

/** The square that a record names, and its other fields. */
export function splitPoint(value: unknown): [Point, Record<string, unknown>] | undefined {
  if (!isRecord(value)) return undefined;
  const { col, column = col, row, x = column, y = row, ...rest } = value;
  return isIndex(x, 26) && isIndex(y, 26) ? [{ x, y }, rest] : undefined;
}

export const columnName = (x: number) => String.fromCharCode(65 + x);
export const squareName = ({ x, y }: Point) => columnName(x) + (y + 1);

/** The lists of named things in a set-up, such as a deck's `cards`, each with its key. */
export function namedLists(setup: unknown): [string, readonly Record<string, unknown>[]][] {
  return Object.entries(isRecord(setup) ? setup : {}).flatMap(([key, value]) => {
    if (!isList(value)) return namedLists(value);
    const isNamed = value.every((item) => typeof fieldOf(item, "name") === "string");
    return isNamed ? [[key, value as Record<string, unknown>[]]] : [];
  });
}

/** What `card: 3` stands for, if the set-up has a list of named `cards`. */
export function lookUp(key: string, value: unknown, { setup }: Context) {
  if (typeof value !== "number") return undefined;
  const plurals = [`${key}s`, key.replace(/y$/, "ies")];
  return namedLists(setup).find(([name]) => name !== key && plurals.includes(name))?.[1][value];
}

export function wordsFor(key: string, value: unknown, context: Context): string {
  if (value === null || value === undefined) return "–";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isCard(value)) return formatCard(value);
  if (typeof value === "string") return (key === "suit" && SUITS.get(value)) || value;
  if (typeof value === "number") {
    if (SEAT_KEY.test(key) && isIndex(value, context.names.length)) return context.names[value];
    return (lookUp(key, value, context)?.name as string | undefined) ?? String(value);
  }
  if (isList(value)) {
    const items = value.map((item) => wordsFor(key, item, context));
    return items.join(value.every(isScalar) ? " " : "; ") || "–";
  }
  const [point, rest = value] = splitPoint(value) ?? [];
  const fields = Object.entries(rest).map(([key, field]) => fieldWords(key, field, context));
  return [...(point ? [squareName(point)] : []), ...fields].join(", ") || "–";
}

/** With the key in front, unless the value speaks for itself as a name or a card does. */
export function fieldWords(key: string, value: unknown, context: Context): string {
  const words = wordsFor(key, value, context);
  const isPlain = typeof value === "string" || ["seat", "at"].includes(key);
  return isPlain || lookUp(key, value, context) ? words : `${spaced(key)} ${words}`.trim();
}

export const nameOf = (who: Actor | Viewer, { names }: Context) =>
  typeof who === "number" ? names[who] : who === "chance" ? "Chance" : "Spectator";

/** Who is to move, or how the game ended. */
export function turnWords(turn: Turn, { names }: Context): string {
  const list = (seats: readonly number[]) =>
    new Intl.ListFormat("en-GB").format(seats.map((seat) => names[seat] ?? `seat ${seat}`));
  if (turn.kind === "chance") return "Chance to move";
  if (turn.kind === "players") return `${list(turn.seats)} to move`;
  const { winners, reason, scores } = turn;
  const result = `${list(winners) || "Nobody"} ${winners.length > 1 ? "win" : "wins"} (${reason}).`;
  const points = scores?.map((score, seat) => `${names[seat]} ${score}`).join(", ");
  return points ? `${result} Scores: ${points}.` : result;
}
