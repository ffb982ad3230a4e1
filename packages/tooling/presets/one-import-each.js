/** @import { Rule } from "eslint" */

/**
 * What is used here of an import statement.
 * @typedef {Rule.Node & { importKind?: string, source: { value?: unknown, raw?: string }, specifiers: Rule.Node[], range: [number, number] }} Import
 */

/**
 * Joins the named imports of one module. `import-x/no-duplicates` will not below a file's opening comment.
 * @type {Rule.RuleModule}
 */
export const oneImportEach = {
  meta: {
    type: "suggestion",
    fixable: "code",
    messages: { repeated: "Import {{module}} in one statement." },
  },
  create({ sourceCode, report }) {
    /** @type {Map<unknown, Import>} */
    const firsts = new Map();

    /** @param {Import} statement */
    function namesIn({ importKind, specifiers }) {
      const mark = importKind === "type" ? "type " : "";
      return specifiers.map((specifier) => mark + sourceCode.getText(specifier));
    }

    return {
      ImportDeclaration(node) {
        const statement = /** @type {Import} */ (/** @type {unknown} */ (node));
        const { source, range } = statement;
        if (node.specifiers.some(({ type }) => type !== "ImportSpecifier")) return;
        const first = firsts.get(source.value);
        if (!first) return void firsts.set(source.value, statement);
        const names = [...namesIn(first), ...namesIn(statement)].join(", ");
        report({
          node,
          messageId: "repeated",
          data: { module: String(source.raw) },
          fix: (fixer) => [
            fixer.replaceText(first, `import { ${names} } from ${source.raw};`),
            // With the line break before it.
            fixer.removeRange([range[0] - 1, range[1]]),
          ],
        });
      },
    };
  },
};
