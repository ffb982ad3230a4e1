import { stemmer } from "stemmer";

/** Words that make a question, and say nothing of what it is about. */
const FILLER = new Set(
  `a about after all am an and another any are as at be been but by can could did do does for from
  get had has have how i if in into is it its just me my of on or our should so some still than that
  the their them then there these they this those to us want was we what when where which who why
  will with would you your`.split(/\s+/),
);

/** A word, or a name such as `not-your-turn`, `DATABASE_URL` or `saveMatch`. */
export const WORD = /[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)*/gu;

/**
 * The words of a text. A name counts whole and by its parts.
 * @param {string} text
 */
export function wordsOf(text) {
  return (text.replace(/['’]s\b/g, "").match(WORD) ?? []).flatMap((word) => {
    const parts = word.split(/[-_]|(?<=\p{Ll})(?=\p{Lu})/u);
    return parts.length > 1 ? [parts.join(""), ...parts] : [word];
  });
}

/**
 * What a word is indexed under: its stem, so that "saving" finds "saved", and then its spelling, to
 * which a typo is closer.
 * @param {string} word
 */
export function termsOf(word) {
  const lower = word.toLowerCase();
  return FILLER.has(lower) ? [] : [...new Set([stemmer(lower), lower])];
}
