import { mustBe } from "../kit/describe.js";
import { isRecord, rejectChoice, SetupError, type Guard } from "../kit/guards.js";
import { ok, refuse, type ParseError, type Result } from "../contract/result.js";

/** A schema of zod, valibot or any other library that follows standardschema.dev. */
export interface StandardSchema<Output = unknown> {
  /** @hidden */
  readonly "~standard": {
    readonly validate: (value: unknown) => Validation | Promise<unknown>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

interface Validation {
  readonly value?: unknown;
  readonly issues?: readonly Issue[] | undefined;
}

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/**
 * What one type of action holds: a guard for each field besides `type`, or a schema of the whole
 * object. What a form returns must pass it again unchanged, because saved actions are checked too.
 */
export type Form = StandardSchema<object> | { readonly [field: string]: Guard<unknown> };

/** The forms of a game's actions, by their `type`. */
export type Forms = Readonly<Record<string, Form>>;

/** The actions that some {@link Forms} describe. */
export type ActionFrom<F> = {
  [Type in keyof F]: Flat<{ type: Type } & FieldsOf<F[Type]>>;
}[keyof F];

type FieldsOf<F> =
  F extends StandardSchema<infer Output> ? Output : { [Field in keyof F]: ValueOf<F[Field]> };

/** Anything but a guard has its own error. The likeliest is a maker of guards that was not called. */
type ValueOf<G> =
  G extends Guard<infer Value> ? Value : G extends (_: never) => Guard<infer Value> ? Value : never;

type Flat<T> = { readonly [Key in keyof T]: T[Key] } & {};

/** One thing that chance may do, and how likely it is beside the others. */
export interface Weighted<Outcome> {
  /** Chance's action. */
  readonly action: Outcome;
  /** Any number above 0. Whole numbers are drawn exactly. @defaultValue 1 */
  readonly weight?: number | undefined;
}

export interface AnyAction {
  readonly type: string;
}

export type Input = Readonly<Record<string, unknown>>;

/** Gives a clean copy of an action, or throws a `SetupError`. */
export type Reader = (input: Input) => AnyAction;

export interface Reading {
  readonly readerOf?: (type: string, form: Form) => Reader;
  /** For a type that has no form. Without it, such a type is refused. */
  readonly readOther?: Reader | undefined;
}

export const malformed = (field: string, message: string) =>
  refuse("malformed-action", message, { field });

export function actionParser(
  forms: Forms,
  { readerOf = fieldsReader, readOther }: Reading = {},
): (input: unknown) => Result<AnyAction, ParseError<"malformed-action">> {
  const types = Object.keys(forms);
  const readers = types.map((type) => readerOf(type, forms[type]));

  return (input) => {
    if (!isRecord(input)) return malformed("", mustBe("An action", "an object", input));
    const { type } = input;
    try {
      for (let index = 0; index < types.length; index++) {
        if (types[index] === type) return ok(readers[index](input));
      }
      return readOther ? ok(readOther(input)) : rejectChoice(type, "type", types);
    } catch (error) {
      if (error instanceof SetupError) return malformed(error.field, error.message);
      throw error;
    }
  };
}

export function fieldsReader(type: string, form: Form): Reader {
  const fields = Object.keys(form);
  const guards = Object.values(form) as Guard<unknown>[];
  const bare = Object.freeze({ type });
  return (input) => {
    if (fields.length === 0) return bare;
    // An empty literal has room for a few fields, where `{ type }` would have to grow.
    const action = {} as { type: string; [field: string]: unknown };
    action.type = type;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = guards[index](input[field], field);
      if (value !== undefined) action[field] = value;
    }
    return action;
  };
}
