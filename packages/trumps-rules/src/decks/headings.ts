import { narrow, type Cell } from "./rows.js";

const LOWER = /[↓⬇▼]\ufe0f?|\blow(?:er|est)?(?: is)? (?:wins|better|best)\b/giu;
const HIGHER = /[↑⬆▲]\ufe0f?|\bhigh(?:er|est)?(?: is)? (?:wins|better|best)\b/giu;

export const isNameHeading = (heading: string) =>
  /^((card|full)[ _]?)?(name|nom|nome|nombre|naam|navn|namn|nimi|nazwa)$/i.test(heading);

export const isCounterHeading = (heading: string) =>
  /^(#|№|(card[ _]?)?(id|no\.?|nr\.?|number|index))$/i.test(heading);

export const isImageHeading = (heading: string) => /^(image|img|picture|photo)/i.test(heading);

export const isDescriptionHeading = (heading: string) =>
  /^(desc|about|bio|(fun[ _]?)?fact)/i.test(heading);

/** What a heading such as "Trip (min) ↓" says. */
export function readHeading(heading: string) {
  const plain = narrow(heading)
    .replace(LOWER, "")
    .replace(HIGHER, "")
    .replace(/[ ,;:–-]+(?=[)\]]|$)|(?<=[([])[ ,;]+/g, "")
    .replace(/\(\)|\[\]/g, "")
    .trim();
  const [, name = plain, unit = ""] = /^(.+?) ?[([]([^()[\]]+)[)\]]$/.exec(plain) ?? [];
  const better = heading.search(LOWER) < 0 ? "higher" : "lower";
  return { name: name.trim() || heading, unit, better } as const;
}

/** Numbers each repeat, as "Size 2". */
export function distinct(names: readonly Cell[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = String(name);
    for (let count = 2; taken.has(unique); count++) unique = `${name} ${count}`;
    taken.add(unique);
    return unique;
  });
}
