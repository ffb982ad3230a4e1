import { copyJson } from "../contract/json.js";
import { escapeUnprintable, mustBe } from "../kit/describe.js";
import {
  isRecord,
  oneOf,
  reject,
  rejectChoice,
  SetupError,
  wholeNumbers,
  type Guard,
} from "../kit/guards.js";
import { formatPath } from "../kit/path.js";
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

export interface AnyAction {
  readonly type: string;
}

type Input = Readonly<Record<string, unknown>>;

export const malformed = (field: string, message: string) =>
  refuse("malformed-action", message, { field });

/** @param allowsOthers - Whether an action of a type that has no form may be any small JSON. */
export function actionParser(
  forms: Forms,
  allowsOthers: boolean,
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
      return allowsOthers ? ok(readFormless(input)) : rejectChoice(type, "type", types);
    } catch (error) {
      if (error instanceof SetupError) return malformed(error.field, error.message);
      throw error;
    }
  };
}

const [MAX_VALUES, MAX_DEPTH] = [10_000, 20];

function readFormless(input: Input): AnyAction {
  if (typeof input.type !== "string") reject("type", "text", input.type);
  let values = 0;
  function copy(value: unknown, depth: number): unknown {
    if (++values > MAX_VALUES || depth > MAX_DEPTH)
      throw new SetupError("", "An action is too large.");
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, depth + 1));
    if (isRecord(value)) {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      return Object.fromEntries(fields.map(([key, field]) => [key, copy(field, depth + 1)]));
    }
    const isJson = value === null || Number.isFinite(value) || /string|boolean/.test(typeof value);
    return isJson ? copyJson(value) : reject("Each part of an action", "plain JSON", value);
  }
  return copy(input, 0) as AnyAction;
}

function readerOf(type: string, form: Form): (input: Input) => AnyAction {
  if (isSchema(form)) return (input) => ({ ...validate(form, input), type });
  const fields = Object.keys(form);
  const guards = fields.map((field) => {
    if (isGuard(form[field])) return form[field];
    throw new TypeError(
      `${type}.${field} must be a guard, such as wholeNumber or wholeNumbers(2).`,
    );
  });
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

/** `oneOf` and `wholeNumbers` make guards, and are easily left uncalled. */
const isGuard = (guard: unknown) =>
  typeof guard === "function" && guard !== oneOf && guard !== wholeNumbers;

const isSchema = (form: Form): form is StandardSchema<object> => "~standard" in form;

function validate(schema: StandardSchema<object>, input: unknown): object {
  const result = schema["~standard"].validate(input);
  if (result instanceof Promise) throw new TypeError("A schema cannot be asynchronous.");
  // Some libraries hand back the very input, or keep keys that are undefined.
  if (!result.issues) return copyJson(result.value) as object;
  const [{ path = [], message }] = result.issues;
  const field = formatPath(path.map((step) => (typeof step === "object" ? step.key : step)));
  throw new SetupError(field, `${field || "An action"}: ${escapeUnprintable(message)}`);
}
