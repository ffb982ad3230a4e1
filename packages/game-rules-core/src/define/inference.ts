// The types that steer TypeScript as it reads a definition. They are aliases, so that a user's
// declarations can spell them out although they are not exported.
import type { Failure, Refusal, Success } from "../contract/result.js";
import type { ActionFrom, Form, Forms, Weighted } from "./forms.js";

// One type parameter stands for a side's actions. It is their forms if the definition has any, and
// otherwise the type of their list. TypeScript ranks what it infers through a conditional type lower,
// which is why the forms win.

/** Forms are checked by this and not by a constraint, which would discard them all for a slip in one. */
export type CheckedForms<Actions> = {
  readonly actions?: NoInfer<Forms & Record<keyof Actions, Form>>;
};

export type IsList<Actions> = [Actions] extends [never]
  ? false
  : [Actions] extends [readonly unknown[]]
    ? true
    : false;

/** What `legalActions` may return. */
export type ActionList<Actions> =
  IsList<Actions> extends true ? Actions : readonly (ActionFrom<Actions> | Literals)[];

/** What chance's `outcomes` may return. */
export type OutcomeList<Outcomes> =
  IsList<Outcomes> extends true ? Outcomes : readonly Weighted<ActionFrom<Outcomes> | Literals>[];

/** Every action of the players, with those that are allowed at any time. */
export type ActionIn<Actions, Anytime = never> = Actions extends readonly (infer Action)[]
  ? Action | (Anytime extends string ? { readonly type: Anytime } : never)
  : ActionFrom<Actions>;

export type OutcomeIn<Outcomes> = Outcomes extends readonly Weighted<infer Outcome>[]
  ? Outcome
  : ActionFrom<Outcomes>;

/**
 * No value has this type. But where TypeScript expects it, `{ type: "bid" }` keeps its literal type and
 * is not widened to `string`, even inside a `map`.
 */
export type LiteralType = { readonly type: ""; readonly none: never };

/** The same for every field. */
export type Literals = LiteralType & { readonly [field: string]: "" | 0 };

// Events and refusals are inferred from what `play` returns.

export type EventIn<R> = UnlessSlip<R, EventsOf<R extends Success<infer T> ? T : R>>;

type EventsOf<R> = R extends { readonly events: readonly (infer Event)[] } ? Event : never;

export type RefusalIn<R> = R extends Failure<infer E extends Refusal> ? E : never;

export type Refused<R> = Failure<NoInfer<RefusalIn<R> | Refusal<"wrong-actor">>>;

// After a slip in a definition, TypeScript infers nothing from its callbacks. So that the slip gets
// one error and not dozens, whatever should have come from them is then `any`.

/** Stands for what `play` returns in a definition that has a slip. */
export type Slip = { readonly "~slip": never };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only a program that fails has it.
export type Unchecked = any;

/** `T`, if the rulings `R` could be inferred. */
export type UnlessSlip<R, T, Otherwise = Unchecked> = [Extract<R, Slip>] extends [never]
  ? T
  : Otherwise;

/** The same type, but its parts are inferred even if the name of one is misspelt. */
export type PartByPart<T> = T & Partial<T>;
