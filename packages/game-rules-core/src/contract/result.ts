/** A value, or the reason why there is none. Check `ok` to learn which. */
export type Result<T, E> = Success<T> | Failure<E>;

/** The side of a {@link Result} that holds a value. */
export interface Success<T> {
  /** It worked. */
  readonly ok: true;
  /** What was asked for. */
  readonly value: T;
}

/** The side of a {@link Result} that holds an error. */
export interface Failure<E> {
  /** It did not work, and nothing has changed. */
  readonly ok: false;
  /** Why not. */
  readonly error: E;
}

/** Why something was not allowed. Some refusals carry details as well, such as the square at fault. */
export interface Refusal<Code extends string = string> {
  /** For programs. A code keeps its meaning in every release. */
  readonly code: Code;
  /** For people, in English. Its wording may change. */
  readonly message: string;
}

/** Why untrusted data was not accepted. */
export interface ParseError<Code extends string = "invalid"> extends Refusal<Code> {
  /** The path to the fault, such as `fleet[2].length`. It is empty if the whole input is wrong. */
  readonly field: string;
  /** Given if `field` is a key that is not known, as in data that a later release wrote. */
  readonly unknownKey?: true;
}

/**
 * Wraps a value as a {@link Result}.
 *
 * @example
 * ```ts
 * import { ok } from "game-rules-core";
 *
 * ok(7); // { ok: true, value: 7 }
 * ```
 */
export function ok<T>(value: T): Success<T> {
  return { ok: true, value };
}

/**
 * Makes a {@link Result} that holds a {@link Refusal}.
 *
 * @param code - A fixed word for programs to match on, such as `"not-your-card"`.
 * @param message - A sentence for people.
 * @param details - More fields for the refusal.
 * @example
 * ```ts
 * import { refuse } from "game-rules-core";
 *
 * refuse("no-such-door", "There is no door 4.", { door: 4 });
 * ```
 */
export function refuse<Code extends string, Details extends object = object>(
  code: Code,
  message: string,
  details?: Details,
): Failure<Refusal<Code> & Details> {
  return { ok: false, error: { code, message, ...(details as Details) } };
}

/**
 * The value of a {@link Result}, for places where a refusal would be a bug.
 *
 * @throws An `Error` with the refusal's message, and the refusal as its `cause`.
 * @example
 * ```ts
 * import { createGhostDoor, play, startMatch, unwrap } from "ghost-door";
 *
 * const match = startMatch(createGhostDoor());
 * const next = unwrap(play(match, 0, { type: "open", door: 2 }));
 * ```
 */
export function unwrap<T>(result: Result<T, Refusal>): T {
  if (result.ok) return result.value;
  throw new Error(result.error.message, { cause: result.error });
}
