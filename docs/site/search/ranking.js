// Ranks sections by BM25. No word has to be there: a section gains by each that is, and most by a rare one.
import MiniSearch from "minisearch";
import { termsOf, wordsOf } from "./terms.js";

/**
 * @typedef {object} Section
 * @property {string} url From the root of the site.
 * @property {string} page
 * @property {keyof typeof WEIGHTS} part
 * @property {string} text
 * @property {string} code
 * @property {string} [heading] None for the top of a page.
 * @property {string} [under] The heading above a subheading.
 * @property {string} [summary] What the home page says that the page covers.
 * @property {string} [entry] Where a name of the API is imported from.
 */

/** @typedef {{ section: Section, terms: string[] }} Hit The terms are those that the section matched. */

/** The hundreds of short API pages would crowd out the manual. Pages about working on this repository come after those for users. */
const WEIGHTS = { manual: 1, readme: 0.85, api: 0.7, type: 0.5, repository: 0.5 };
const CODE_WEIGHT = 0.1;
const TITLE_WEIGHT = 8;
const BM25 = { k: 1.2, b: 0.6, d: 0 };
const API_PLACE = 3;
const SHOWN = 10;
const LONGEST_QUERY = 200;

/**
 * @param {Section[]} sections
 * @returns {(query: string) => Hit[]} The best first.
 */
export function createSearch(sections) {
  const vocabulary = new Set();
  const index = new MiniSearch({
    fields: ["words", "code"],
    tokenize: wordsOf,
    processTerm(word) {
      const terms = termsOf(word);
      for (const term of terms) vocabulary.add(term);
      return terms;
    },
    searchOptions: {
      processTerm(word) {
        const terms = termsOf(word);
        return terms.find((term) => vocabulary.has(term)) ?? terms.at(-1);
      },
      boost: { code: CODE_WEIGHT },
      boostDocument: (id) => WEIGHTS[sections[id].part],
      bm25: BM25,
      // A word that the docs have is taken as it is. Another may be mistyped, or not yet finished.
      fuzzy: (term) => !vocabulary.has(term) && term.length > 3 && (term.length > 5 ? 2 : 1),
      prefix: (term) => !vocabulary.has(term),
    },
  });
  sections.forEach(({ page, heading, under, summary, text, code }, id) => {
    // As a field of its own, a title would make a rare word of "play", since few titles have it.
    const title = `${heading ?? page} `.repeat(TITLE_WEIGHT);
    const words = [title, page, under, summary, text].join(" ");
    index.add({ id, words, code });
  });

  return (typed) => {
    const query = typed.slice(0, LONGEST_QUERY);
    const hits = index
      .search(query)
      // MiniSearch multiplies by the number of words found, which favours long sections and idle words.
      .sort((a, b) => b.score / b.queryTerms.length - a.score / a.queryTerms.length)
      .map(({ id, terms }) => ({ section: sections[id], terms }));

    // Whoever types a page's name wants that page, from its top.
    const name = query.replace(/[\s():]+$/, "").trim();
    const named = sections
      .filter(({ page, heading }) => !heading && page.toLowerCase() === name.toLowerCase())
      .sort((a, b) => Number(b.page === name) - Number(a.page === name));
    const others = withApi(hits, query).filter(({ section }) => !named.includes(section));
    return [...named.map((section) => ({ section, terms: [] })), ...others].slice(0, SHOWN);
  };
}

/**
 * Brings one function, class or constant into view: one that the query names, or else the best.
 * @param {Hit[]} hits
 * @param {string} query
 */
function withApi(hits, query) {
  const api = hits.filter(({ section }) => section.part === "api");
  const lifted = api.find(({ section }) => wordsOf(query).includes(section.page)) ?? api[0];
  if (hits.indexOf(lifted) <= API_PLACE) return hits;
  return hits.filter((hit) => hit !== lifted).toSpliced(API_PLACE, 0, lifted);
}
