/** @typedef {import("typedoc").TypeDocOptionValues["markdownItLoader"]} MarkdownItLoader */

/**
 * Gives each cell its column's heading, which the style shows where a table is too wide to fit. Two
 * columns read well enough without.
 * @type {MarkdownItLoader}
 */
export function labelCells(markdown) {
  markdown.core.ruler.push("label-cells", (/** @type {{ tokens: Token[] }} */ { tokens }) => {
    /** @type {string[]} */
    let headings = [];
    let column = 0;
    for (const [index, token] of tokens.entries()) {
      if (token.type === "table_open") headings = [];
      if (token.type === "tr_open") column = 0;
      if (token.type === "th_open") headings.push(textOf(tokens[index + 1]));
      if (token.type !== "td_open") continue;
      const heading = headings[column++];
      if (heading && headings.length > 2) token.attrSet("data-label", heading);
    }
  });
}

/**
 * What is used here of markdown-it's tokens.
 * @typedef {object} Token
 * @property {string} type
 * @property {string} content
 * @property {Token[] | null} children
 * @property {(name: string, value: string) => void} attrSet
 */

/** @param {Token} inline */
function textOf({ children }) {
  return (children ?? [])
    .filter(({ type }) => type !== "html_inline")
    .map(({ content }) => content)
    .join("");
}
