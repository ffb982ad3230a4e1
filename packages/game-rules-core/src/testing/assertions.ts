import type { Game, Move, Transition, Viewer } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { range } from "../kit/lists.js";
import type { Refusal } from "../contract/result.js";
import { isPlainObject, toJson } from "./json.js";

export const viewersOf = (game: Game): Viewer[] => [...range(game.seats), "spectator"];

/** Values that a careless check might take for a seat. */
export const strangersTo = (game: Game): unknown[] => [
  -1,
  game.seats,
  0.5,
  NaN,
  "0",
  "__proto__",
  null,
  undefined,
];

const showMove = ({ actor, action }: Move) => `${toJson(action)} by ${describe(actor)}`;

export function accepted(game: Game, state: unknown, move: Move): Transition<unknown, unknown> {
  const result = game.apply(state, move.actor, move.action);
  if (result.ok) return result.value;
  throw new Error(`${showMove(move)} was refused: ${result.error.message}`);
}

export function refused(game: Game, state: unknown, move: Move): Refusal {
  const result = game.apply(state, move.actor, move.action);
  if (result.ok) throw new Error(`${showMove(move)} was accepted.`);
  const { code, message } = result.error;
  if (code && message) return result.error;
  throw new Error(`The refusal of ${showMove(move)} lacks a code or a message.`);
}

/** Compares as JSON text, since even the order of keys reaches a client. */
export function difference(first: unknown, second: unknown): string | undefined {
  const [one = "", other = ""] = [toJson(first), toJson(second)];
  if (one === other) return undefined;
  let split = 0;
  while (one[split] === other[split]) split++;
  const excerpt = (text: string) => text.slice(Math.max(0, split - 80), split + 80);
  return `\n  ...${excerpt(one)}\n  ...${excerpt(other)}`;
}

export function same(what: string, first: unknown, second: unknown): void {
  const found = difference(first, second);
  if (found) throw new Error(`${what}:${found}`);
}

/** Throws on whatever JSON would drop or alter. */
export function plainJson(value: unknown, path: string): void {
  if (value === null || typeof value === "string" || typeof value === "boolean") return;
  if (Number.isFinite(value) && !Object.is(value, -0)) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) plainJson(item, `${path}[${index}]`);
  } else if (isPlainObject(value)) {
    for (const [key, item] of Object.entries(value)) plainJson(item, `${path}.${key}`);
  } else {
    throw new Error(`${path} is not plain JSON: ${Object.is(value, -0) ? "-0" : describe(value)}.`);
  }
}
