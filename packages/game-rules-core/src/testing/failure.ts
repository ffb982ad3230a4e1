import type { Move } from "../contract/game.js";

/** A broken law, with the actions that lead to where it broke. */
export class LawFailure extends Error {
  constructor(cause: unknown, history: readonly Move[]) {
    const complaint = cause instanceof Error ? cause.message : String(cause);
    const replay = 'To replay it, play these actions on startMatch(game, "manual")';
    super(`${complaint}\n${replay}:\n${JSON.stringify(history)}`, { cause });
  }
}

/** Runs a check, and adds the history to whatever it throws, unless an inner check has added one. */
export function after<T>(history: readonly Move[], check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof LawFailure ? error : new LawFailure(error, history);
  }
}
