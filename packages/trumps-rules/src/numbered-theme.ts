// The older form of a theme file, in which categories, units and values are keyed "1", "2", ...
import { boundedList, parseShape, SetupError } from "game-rules-core/kit";
import * as z from "zod/mini";
import { checkTheme, MAX_CARDS, naming, type Theme } from "./theme.js";

const anything = () => z.optional(z.unknown());

function shaped<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  path: PropertyKey[] = [],
): Value {
  const parsed = parseShape(schema, input, path);
  if (parsed.ok) return parsed.value;
  throw new SetupError(parsed.error.field, parsed.error.message, parsed.error.unknownKey);
}

export function checkNumberedTheme(input: unknown): Theme {
  const file = shaped(
    z.strictObject({
      theme: anything(),
      categories: z.record(z.string().check(z.regex(/^(0|[1-9]\d{0,5})$/)), z.unknown(), {
        error: 'expected an object with the keys "1", "2" and so on',
      }),
      units: anything(),
      cards: boundedList(z.unknown(), MAX_CARDS),
      sound: anything(),
      categoryCount: anything(),
    }),
    input,
  );

  // An object lists whole-number keys in rising order, however the file had them.
  const keys = Object.keys(file.categories);
  const byCategory = z.strictObject(Object.fromEntries(keys.map((key) => [key, anything()])));
  const units = shaped(z.optional(byCategory), file.units, ["units"]);
  const cardSchema = z.strictObject({
    name: anything(),
    img: anything(),
    special: anything(),
    values: byCategory,
    cardId: anything(),
    best: anything(),
    sound: anything(),
  });
  const cards = file.cards.map((card, index) => {
    const { name, img, special, values } = naming("Card", card, () =>
      shaped(cardSchema, card, ["cards", index]),
    );
    return { name, image: img, special, values: keys.map((key) => values[key]) };
  });
  const categories = keys.map((key) => ({ name: file.categories[key], unit: units?.[key] }));

  try {
    return checkTheme({ name: file.theme, categories, cards }, "");
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const field = fieldInFile(error.field, keys);
    throw new SetupError(field, error.message.replace(error.field, field));
  }
}

/** Translates a path in the current form back to the file that its author is looking at. */
function fieldInFile(field: string, keys: readonly string[]): string {
  return field
    .replace(/^name$/, "theme")
    .replace(/\.image$/, ".img")
    .replace(/^categories(\[\d+\])\.unit$/, "units$1")
    .replace(/^(categories\[\d+\])\.name$/, "$1")
    .replace(
      /(categories|units|values)\[(\d+)\]/,
      (_, list, index) => `${list}.${keys[Number(index)]}`,
    );
}
