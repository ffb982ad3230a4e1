import type { Game, Move } from "../contract/game.js";
import { show, toJson } from "./json.js";

/** A history is printed whole if it has at most this many actions and characters. */
const [MAX_ACTIONS, MAX_CHARACTERS] = [16, 1600];
const LAST_ACTIONS = 6;

/**
 * A broken law. The first line of its message is one sentence that says what is wrong. If the author's
 * own code threw, that exception is its `cause`.
 */
export class Breach extends Error {
  /** The actions that lead to the position at fault. */
  history: readonly Move[] | undefined;
}

/** Whatever a check threw, as a breach that knows where it happened. */
export function breachAfter(history: readonly Move[], error: unknown): Breach {
  const breach = error instanceof Breach ? error : threw("The game's code threw", error);
  breach.history ??= history;
  return breach;
}

export const threw = (what: string, cause: unknown) =>
  new Breach(`${what} ${String(cause).slice(0, 400)}`, { cause });

/** The error that the author sees. Its stack is that of their own exception, if there was one. */
export function reportOf({ message, history, cause }: Breach, game: Game, seed: number): Error {
  const where = `Found in ${game.name} with the set-up ${show(game.setup)}, with seed: ${seed}.`;
  const lines = [message, "", where, ...(history ? tell(history) : [])];
  const error = new Error(lines.join("\n"), cause === undefined ? {} : { cause });
  const frames = cause instanceof Error && cause.stack?.match(/^\s+at .*/gm);
  if (frames) error.stack = [`Error: ${error.message}`, ...frames].join("\n");
  // It is a function, because test runners print an error's data, however long.
  return Object.defineProperty(error, "history", { value: () => history ?? [] });
}

function tell(history: readonly Move[]): string[] {
  if (history.length === 0) return ["It happens before any action."];
  const whole = `[${history.map(toJson).join(",\n ")}]`;
  if (history.length <= MAX_ACTIONS && whole.length <= MAX_CHARACTERS) {
    return ['To replay it, play these actions on startMatch(game, "manual"):', whole];
  }
  return [
    `It happens after ${history.length} actions, which this error's history() gives. They end with:`,
    ...history.slice(-LAST_ACTIONS).map((move) => ` ${show(move)}`),
  ];
}
