import { termsOf, WORD, wordsOf } from "./terms.js";

const [WORDS_BEFORE, WORDS] = [4, 24];

/**
 * The stretch of a text that has the most of some terms, in pieces. Every second piece is a match.
 * @param {string} text
 * @param {string[]} terms
 */
export function excerptOf(text, terms) {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    term: terms.find((term) => wordsOf(word).flatMap(termsOf).includes(term)),
  }));
  if (words.length === 0) return [];

  const starts = words.flatMap(({ term }, at) => (term ? [Math.max(0, at - WORDS_BEFORE)] : []));
  /** @param {number} at */
  const variety = (at) =>
    new Set(words.slice(at, at + WORDS).flatMap(({ term }) => term ?? [])).size;
  const first = starts.reduce((best, at) => (variety(at) > variety(best) ? at : best), 0);

  const matches = words.slice(first, first + WORDS).filter(({ term }) => term);
  const next = words.at(first + WORDS);
  const cuts = [
    first > 0 ? words[first].start : 0,
    ...matches.flatMap(({ start, end }) => [start, end]),
    next?.start ?? text.length,
  ];
  const pieces = cuts.slice(1).map((end, at) => text.slice(cuts[at], end));
  if (first > 0) pieces[0] = `… ${pieces[0]}`;
  if (next) pieces[pieces.length - 1] += "…";
  return pieces;
}
