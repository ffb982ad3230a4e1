import type { Actor, Game, Move, Viewer } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { isRecord } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import type { Refusal } from "../contract/result.js";
import { Breach, threw } from "./failure.js";
import { isPlainObject, show, toJson } from "./json.js";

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

export const nameOf = (who: Actor | Viewer) =>
  typeof who === "number" ? `seat ${who}` : who === "spectator" ? "a spectator" : describe(who);

export const eventsSeen = (game: Game, events: readonly unknown[], viewer: Viewer) =>
  events.map((event) => game.viewEvent(event, viewer)).filter((event) => event !== undefined);

const showMove = ({ actor, action }: Move) => `${show(action)} by ${nameOf(actor)}`;

function apply(game: Game, state: unknown, move: Move) {
  try {
    return game.apply(state, move.actor, move.action);
  } catch (error) {
    throw threw(`Given ${showMove(move)}, apply threw`, error);
  }
}

export function accepted(game: Game, state: unknown, move: Move, context = "") {
  const result = apply(game, state, move);
  if (result.ok) return result.value;
  throw new Breach(`${context}${showMove(move)} was refused: ${result.error.message}`);
}

/** @param why - Why the move should be refused, such as "it is not listed". */
export function refused(game: Game, state: unknown, move: Move, why: string): Refusal {
  const result = apply(game, state, move);
  if (result.ok) throw new Breach(`${showMove(move)} was accepted, though ${why}.`);
  const { code, message } = result.error;
  if (code && message) return result.error;
  throw new Breach(`The refusal of ${showMove(move)} lacks a code or a message.`);
}

/**
 * Where two values first differ and what each has there, to end a sentence with. They are compared as
 * JSON text, since even the order of keys reaches a client.
 */
export function difference(first: unknown, second: unknown, path = ""): string | undefined {
  if (toJson(first) === toJson(second)) return undefined;
  const isList = Array.isArray(first) && Array.isArray(second);
  if (isList || (isRecord(first) && isRecord(second))) {
    const [one, other] = [first, second] as Record<string, unknown>[];
    for (const key of Object.keys({ ...one, ...other })) {
      const found = difference(one[key], other[key], isList ? `${path}[${key}]` : `${path}.${key}`);
      if (found) return found;
    }
  }
  return `${path && `, at ${path}`}.\n  One has   ${show(first)}\n  the other ${show(second)}`;
}

export function same(complaint: string, first: unknown, second: unknown): void {
  const found = difference(first, second);
  if (found) throw new Breach(complaint + found);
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
    throw new Breach(
      `${path} is not plain JSON: ${Object.is(value, -0) ? "-0" : describe(value)}.`,
    );
  }
}
