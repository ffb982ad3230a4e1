import {
  checkChoice,
  checkDistinct,
  checkList,
  checkRecord,
  checkText,
  describe,
  isRecord,
  reject,
  SetupError,
  within,
} from "game-rules-core/kit";

export const MAX_CARDS = 1000;
export const MAX_CATEGORIES = 32;
export const MAX_VALUE = 1e15;
export const MAX_NAME_LENGTH = 100;
export const MAX_LONG_TEXT = 2000;
const MAX_DATA_ADDRESS = 10_000_000;

/** A `data:` address holds the picture itself. */
export const maxImageLength = (image: unknown) =>
  typeof image === "string" && image.startsWith("data:") ? MAX_DATA_ADDRESS : MAX_LONG_TEXT;

/** Something that cards are compared by. */
export interface Category {
  /** Unlike any other in the theme. */
  readonly name: string;
  /** Shown after a value, such as `cm`. */
  readonly unit?: string;
  /** Which value wins. @defaultValue "higher" */
  readonly better?: "higher" | "lower";
}

/** A Super Trump, or one of the aces that alone beat it. */
export type Special = "super" | "ace";

/** One card of a theme. */
export interface Card {
  /** What it shows. */
  readonly name: string;
  /** A file name or address, for an app to use as it likes. The rules never load it. */
  readonly image?: string;
  /** A few sentences about it. */
  readonly description?: string;
  /** It matters only under the rule `superTrump`. */
  readonly special?: Special;
  /** One for each category, in order, from -1e15 to 1e15. */
  readonly values: readonly number[];
}

/**
 * A pack of cards. Names and units have at most 100 characters, other text 2,000, and a picture that
 * is a `data:` address 10 million.
 */
export interface Theme {
  /** The pack's title. */
  readonly name: string;
  /** Where its figures come from and whom to credit, or that they are invented. */
  readonly about?: string;
  /** From 1 to 32. */
  readonly categories: readonly Category[];
  /** Up to 1,000. Everywhere else, a card is its index in this list. */
  readonly cards: readonly Card[];
}

export function checkTheme(input: unknown, field: string): Theme {
  const theme = checkRecord(input, field, ["name", "about", "categories", "cards", "$schema"]);
  const name = checkText(theme.name, within(field, "name"));
  const listed = within(field, "categories");
  const categories = checkList(theme.categories, listed, [1, MAX_CATEGORIES], checkCategory);
  checkDistinct(
    categories.map(({ name }) => name),
    (index) => `${listed}[${index}].name`,
  );
  const cards = checkList(theme.cards, within(field, "cards"), [1, MAX_CARDS], (card, field) =>
    naming("Card", card, () => checkCard(card, field, categories)),
  );
  return { name, ...optionalText(theme, "about", field, MAX_LONG_TEXT), categories, cards };
}

function checkCategory(input: unknown, field: string): Category {
  return naming("Category", input, () => {
    const category = checkRecord(input, field, ["name", "unit", "better"]);
    const { name, better } = category;
    return {
      name: checkText(name, `${field}.name`),
      ...optionalText(category, "unit", field),
      ...(better !== undefined && {
        better: checkChoice(better, `${field}.better`, ["higher", "lower"]),
      }),
    };
  });
}

function checkCard(input: unknown, field: string, categories: readonly Category[]): Card {
  const card = checkRecord(input, field, ["name", "image", "description", "special", "values"]);
  const name = checkText(card.name, `${field}.name`);
  const { special, values } = card;
  const listed = `${field}.values`;
  const names = categories.map(({ name }) => name);
  const byName = isRecord(values) ? checkRecord(values, listed, names) : undefined;
  if (!byName && (!Array.isArray(values) || values.length > names.length)) {
    reject(listed, `a list of ${names.length}, one for each category`, values);
  }
  return {
    name,
    ...optionalText(card, "image", field, maxImageLength(card.image)),
    ...optionalText(card, "description", field, MAX_LONG_TEXT),
    ...(special !== undefined && {
      special: checkChoice(special, `${field}.special`, ["super", "ace"]),
    }),
    values: categories.map((category, index) => {
      const value = byName ? byName[category.name] : (values as unknown[])[index];
      if (typeof value === "number" && Math.abs(value) <= MAX_VALUE) return value || 0; // JSON has no -0.
      const place = byName ? within(listed, category.name) : `${listed}[${index}]`;
      return naming("Category", category, () =>
        reject(place, "a number from -1e15 to 1e15", value),
      );
    }),
  };
}

/** People leave a field blank to mean that there is none. */
function optionalText<Key extends string>(
  record: { readonly [_ in Key]?: unknown },
  key: Key,
  field: string,
  maxLength?: number,
): { [_ in Key]?: string } | undefined {
  const value = record[key];
  const blank = typeof value === "string" && value.trim() === "";
  if (value === undefined || blank) return undefined;
  return { [key]: checkText(value, within(field, key), maxLength) } as Record<Key, string>;
}

/** Adds an item's name to its error, since an index is hard to find in a long file. */
export function naming<T>(kind: "Card" | "Category", item: unknown, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof SetupError && isRecord(item) && typeof item.name === "string") {
      error.message = `${kind} ${describe(item.name)}: ${error.message}`;
    }
    throw error;
  }
}
