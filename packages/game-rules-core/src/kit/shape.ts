import * as z from "zod/mini";
import { en } from "zod/v4/locales";
import { ok, refuse, type ParseError, type Result } from "../contract/result.js";
import { formatPath } from "./path.js";

/**
 * A zod list whose length is checked before its items are, so that a huge one is refused at once.
 *
 * @param item - The schema of each item.
 * @param max - The greatest number of items.
 * @example
 * ```ts
 * import * as z from "zod/mini";
 * import { boundedList } from "game-rules-core/kit";
 *
 * const geese = boundedList(z.int(), 1000);
 * ```
 */
export function boundedList<Item extends z.ZodMiniType>(item: Item, max: number) {
  const short = (value: unknown) => !Array.isArray(value) || value.length <= max;
  return z.pipe(z.custom(short, `expected a list of at most ${max}`), z.array(item));
}

/**
 * Checks a file's contents against a `schema` of `zod/mini`, and reports the first fault with its path.
 *
 * @param prefix - The document's own path, if it is part of a larger one.
 *
 * @example
 * ```ts
 * import * as z from "zod/mini";
 * import { parseShape } from "game-rules-core/kit";
 *
 * parseShape(z.object({ goal: z.int() }), { goal: "far" }).ok; // false
 * ```
 */
export function parseShape<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  prefix: readonly PropertyKey[] = [],
): Result<Value, ParseError> {
  // Options make zod several times slower, so the wording is passed only for a document at fault.
  const quick = z.safeParse(schema, input);
  const parsed = quick.success
    ? quick
    : z.safeParse(schema, input, { error: (issue) => en().localeError(issue) });
  if (parsed.success) return ok(parsed.data);

  const [issue] = parsed.error.issues;
  const path = [...prefix, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const field = formatPath([...path, issue.keys[0]]);
    return refuse("invalid", `${field}: not a known key.`, { field, unknownKey: true });
  }
  const field = formatPath(path);
  const cause = issue.message.replace("Invalid input: ", "");
  return refuse("invalid", `${field || "The document"}: ${cause}.`, { field });
}
