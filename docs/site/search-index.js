import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as pagefind from "pagefind";
import { normalizePath, PageEvent, ReflectionKind } from "typedoc";

/** @import { Reflection, Renderer } from "typedoc" */
/** @import { Contents } from "./contents.js" */

const WITH_README = ReflectionKind.Project | ReflectionKind.Document | ReflectionKind.Module;
const SOURCE_LISTING = /^[\w./-]+\.\w+$|^LICENSE$/;

/**
 * Notes each page as it is rendered.
 * @param {Renderer} renderer
 * @param {Contents} contents
 * @returns {(out: string) => Promise<string[]>} Writes their index, and gives Pagefind's errors.
 */
export function searchIndexFor(renderer, { root, manual }) {
  const summaries = summariesIn(root);
  /** @type {{ url: string, content: string }[]} */
  const pages = [];
  renderer.on(PageEvent.END, ({ url, model, contents = "" }) => {
    const page = /** @type {Reflection} */ (model);
    if (url === "modules.html" || page.name === "Page not found") return;
    if (page.isDocument() && SOURCE_LISTING.test(page.name)) return;
    const path = page.project.files.getReflectionPath(page);
    const isChapter = page.isProject() || manual.some((chapter) => normalizePath(chapter) === path);
    const part = isChapter ? "manual" : page.kindOf(WITH_README) ? "readme" : "api";
    pages.push({ url, content: marked(contents, page, part, path && summaries.get(path)) });
  });

  return async (out) => {
    const { index, errors } = await pagefind.createIndex({
      excludeSelectors: [
        ".tsd-page-title",
        ".tsd-member-summaries",
        ".tsd-index-group",
        ".also-exported",
        "pre > button",
      ],
    });
    if (!index) return errors;
    for (const page of pages) errors.push(...(await index.addHTMLFile(page)).errors);
    errors.push(...(await index.writeFiles({ outputPath: join(out, "pagefind") })).errors);
    await pagefind.close();
    // In place of TypeDoc's own index, without which its search box leaves the results to this.
    copyFileSync(join(import.meta.dirname, "search-box.js"), join(out, "assets/search.js"));
    return errors;
  };
}

/**
 * What the tables of the home page say that each page covers, by its path.
 * @param {string} root
 */
function summariesIn(root) {
  const rows = readFileSync(join(root, "README.md"), "utf8").matchAll(/^\|([^|]+)\|([^|]+)\|$/gm);
  return new Map(
    [...rows].flatMap(([, links, summary]) =>
      [...links.matchAll(/\]\((.+?)\)/g)].map(([, path]) => [
        normalizePath(join(root, path)),
        summary.trim(),
      ]),
    ),
  );
}

/**
 * Tells Pagefind where the text is, what the page is called and covers, and which part it is in.
 * @param {string} html
 * @param {Reflection} page
 * @param {"manual" | "readme" | "api"} part
 * @param {string} summary
 */
function marked(html, page, part, summary = "") {
  const data = [
    `<i data-pagefind-meta="title:${page.name}"></i>`,
    `<i data-pagefind-meta="summary:${summary.replaceAll('"', "")}"></i>`,
    `<i data-pagefind-filter="part:${part}"></i>`,
    part !== "api" ? "" : `<i data-pagefind-meta="entry:${page.parent?.name}"></i>`,
  ];
  return html
    .replace(
      '<div class="col-content">',
      `<div class="col-content" data-pagefind-body>${data.join("")}`,
    )
    .replaceAll("<pre>", '<pre data-pagefind-weight="0.3">')
    .replaceAll("<br/>", " ");
}
