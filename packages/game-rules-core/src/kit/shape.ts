import * as z from "zod/mini";
import { en } from "zod/v4/locales";
import { ok, refuse, type ParseError, type Result } from "../result.js";
import { within } from "./guards.js";

type Path = readonly PropertyKey[];

/** A list whose length is checked before its items are, so that a huge one is refused at once. */
export function boundedList<Item extends z.ZodMiniType>(item: Item, max: number) {
  const short = (value: unknown) => !Array.isArray(value) || value.length <= max;
  return z.pipe(z.custom(short, `expected a list of at most ${max}`), z.array(item));
}

/**
 * Checks a document against a schema, and reports its first fault.
 *
 * @param prefix - The document's own path, if it is part of a larger one.
 */
export function parseShape<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  prefix: Path = [],
): Result<Value, ParseError> {
  const parsed = z.safeParse(schema, input, { error: (issue) => en().localeError(issue) });
  if (parsed.success) return ok(parsed.data);

  const [issue] = parsed.error.issues;
  const unknownKeys = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const field = formatPath([...prefix, ...issue.path, ...unknownKeys]);
  const cause = unknownKeys.length
    ? "not a known key"
    : issue.message.replace("Invalid input: ", "");
  return refuse("invalid", `${field || "The document"}: ${cause}.`, { field });
}

function formatPath(path: Path): string {
  return path.reduce<string>(
    (field, key) => (typeof key === "number" ? `${field}[${key}]` : within(field, String(key))),
    "",
  );
}
