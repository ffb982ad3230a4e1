import { narrow, type Cell } from "./rows.js";

export const MAX_HEADING_LENGTH = 200;

const LOWER = /[↓⬇▼]\ufe0f?|\blow(?:er|est)?(?: is)? (?:wins|better|best)\b/giu;
const HIGHER = /[↑⬆▲]\ufe0f?|\bhigh(?:er|est)?(?: is)? (?:wins|better|best)\b/giu;

export const isNameHeading = (heading: string) =>
  /^((card|full)[ _]?)?(name|nom|nome|nombre|naam|navn|namn|nimi|nazwa)$/i.test(heading);

export const isCounterHeading = (heading: string) =>
  /^(#|№|(card[ _]?)?(id|no\.?|nr\.?|number|index))$/i.test(heading);

/** As in "item_id", "shopId" and "Zip code", but not "Paid". */
export const isIdHeading = (heading: string) =>
  /(^|[ _.-])(id|uuid|identifier|code|sku|isbn)$|^id[ _.-]/i.test(heading) ||
  /\p{Ll}I[dD]$|^id\p{Lu}/u.test(heading);

export const isImageHeading = (heading: string) => /^(image|img|picture|photo)/i.test(heading);

export const isDescriptionHeading = (heading: string) =>
  /^(desc|about|bio|(fun[ _]?)?fact)/i.test(heading);

/** What a heading such as "Trip (min) ↓" says. */
export function readHeading(heading: string) {
  const plain = narrow(heading.slice(0, MAX_HEADING_LENGTH))
    .replace(LOWER, "")
    .replace(HIGHER, "")
    .replace(/[ ,;:–-]+(?=[)\]]|$)|(?<=[([])[ ,;]+/g, "")
    .replace(/\(\)|\[\]/g, "")
    .trim();
  const [, name = plain, unit = ""] = /^(.+?) ?[([]([^()[\]]+)[)\]]$/.exec(plain) ?? [];
  const better = heading.search(LOWER) < 0 ? "higher" : "lower";
  return { name: name.trim() || heading, unit, better } as const;
}

const SYMBOLS = /^([kcmµ]?m[²³23]?|[kmµ]?g|[mcd]?l|t|m?s|h|[kM]?[WJN]|Nm|V|[kMG]?Hz|[kMGT]B|PS)$/;
const UNIT_WORDS =
  /^(sec|min|hr|yr|lb|oz|ft|in|mi|mph|kph|mpg|rpm|b?hp|cc|kcal|kn|usd|eur|gbp|inches|feet|jahre|(kilo|centi|milli)?(met(re|er)|gram|lit(re|er))|second|minute|hour|day|week|month|year|mile|knot|ton(ne)?|pound|point|percent|million)s?\.?$/i;

/** Whether it is a unit that decks often have. */
export const isUnit = (text: string) =>
  SYMBOLS.test(text) ||
  UNIT_WORDS.test(text) ||
  /^[\p{Sc}%°]\S{0,2}$|^\p{Ll}{1,3}\/\p{Ll}{1,3}$/u.test(text);

/** Whether it reads as a category and not as a card: by its unit, its arrow, or a word for a measure. */
export function namesCategory(cell: Cell): boolean {
  const { name, unit, better } = readHeading(String(cell));
  const isMeasure =
    /^(top |max\.? )?(height|weight|length|width|speed|age|size|mass|power|price|range|strength)$/i.test(
      name,
    );
  return isMeasure || isUnit(unit) || better === "lower";
}

/** Numbers each repeat, as "Size 2". */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(unique); count++) unique = `${name} ${count}`;
    taken.add(unique);
    return unique;
  });
}
