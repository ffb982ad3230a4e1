// What steers TypeScript as it reads a definition. They are aliases, which a user's
// declarations can spell out although they are not exported.
import type { Failure, Refusal, Success } from "../contract/result.js";

/**
 * A type that a slip in the definition kept TypeScript from inferring. The slip has its error, and as
 * with the compiler's own error type, whatever follows from it has no other.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only a program that fails has it.
export type Excused = any;

/** Stands for the rulings of a definition that has a slip. */
export type Slip = { readonly "~slip": never };

/** `T`, if the rulings `R` could be inferred. */
export type UnlessSlip<R, T, Otherwise = Excused> = [Extract<R, Slip>] extends [never]
  ? T
  : Otherwise;

/** Where TypeScript expects a literal, it does not widen one to `string`, even inside a `map`. */
export type LiteralType = { readonly type: ""; readonly none: never };

/** The same for every field. */
export type LiteralFields = LiteralType & { readonly [field: string]: "" | 0 };

/** The same type, but its parts are inferred even if the name of one is misspelt. */
export type PartByPart<T> = T & Partial<T>;

export type EventIn<R> = UnlessSlip<R, EventsOf<R extends Success<infer T> ? T : R>>;

type EventsOf<R> = R extends { readonly events: readonly (infer Event)[] } ? Event : never;

export type RefusalIn<R> = R extends Failure<infer E extends Refusal> ? E : never;
