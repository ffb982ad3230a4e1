import { describe, parseShape } from "game-rules-core/kit";
import * as z from "zod/mini";
import type { ColumnOptions, DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";

export function checkOptions(options: DeckOptions): void {
  const column = z.partial(
    z.strictObject({
      role: z.enum(["name", "category", "image", "description", "special", "ignored"]),
      better: z.enum(["higher", "lower"]),
      name: z.string(),
      unit: z.string(),
    }),
  );
  const line = z.int().check(z.positive());
  const schema = z.strictObject({
    name: z.string(),
    columns: z.record(z.string(), z.optional(column)),
    decimal: z.enum([".", ","]),
    delimiter: z.enum([",", ";", "\t", " ", "|"]),
    header: z.boolean(),
    headerRows: z.literal([1, 2]),
    cardsIn: z.enum(["rows", "columns"]),
    gaps: z.enum(["skip-cards", "skip-columns"]),
    firstLine: line,
    lastLine: line,
  });
  const parsed = parseShape(z.partial(schema), options, ["options"]);
  if (!parsed.ok) throw new Fault("invalid-option", parsed.error.message);
}

/** The options for each of these columns. */
export function optionsByColumn(
  headings: readonly string[],
  options: DeckOptions,
): ColumnOptions[] {
  const given = new Map(Object.entries(options.columns ?? {}));
  const unknown = [...given.keys()].find((heading) => !headings.includes(heading));
  if (unknown !== undefined) {
    const known = headings.map(describe).join(", ");
    throw new Fault(
      "invalid-option",
      `No column is headed ${describe(unknown)}. There are ${known}.`,
    );
  }
  return headings.map((heading) => given.get(heading) ?? {});
}
