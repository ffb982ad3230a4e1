// Reads an author's actions: by their guards, by a schema, or with no form at all.
import { copyJson } from "../contract/json.js";
import { escapeUnprintable } from "../kit/describe.js";
import { isRecord, oneOf, reject, SetupError, wholeNumbers } from "../kit/guards.js";
import { formatPath } from "../kit/path.js";
import {
  fieldsReader,
  type AnyAction,
  type Form,
  type Input,
  type Reader,
  type StandardSchema,
} from "./forms.js";

export function checkedReader(type: string, form: Form): Reader {
  if (isSchema(form)) return (input) => ({ ...validate(form, input), type });
  const field = Object.keys(form).find((field) => !isGuard(form[field]));
  if (field === undefined) return fieldsReader(type, form);
  throw new TypeError(`${type}.${field} must be a guard, such as wholeNumber or wholeNumbers(2).`);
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

const [MAX_VALUES, MAX_DEPTH] = [10_000, 20];

export function readFormless(input: Input): AnyAction {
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
