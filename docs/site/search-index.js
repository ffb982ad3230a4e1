import { copyFileSync } from "node:fs";
import { join } from "node:path";
import * as pagefind from "pagefind";
import { normalizePath, PageEvent, ReflectionKind } from "typedoc";

/** @import { Reflection, Renderer } from "typedoc" */

const WITH_README = ReflectionKind.Project | ReflectionKind.Document | ReflectionKind.Module;
const SOURCE_LISTING = /^[\w./-]+\.\w+$|^LICENSE$/;

/**
 * Notes each page as it is rendered.
 * @param {Renderer} renderer
 * @param {string[]} manual The paths of its chapters.
 * @returns {(out: string) => Promise<string[]>} Writes their index, and gives Pagefind's errors.
 */
export function searchIndexFor(renderer, manual) {
  /** @type {{ url: string, content: string }[]} */
  const pages = [];
  renderer.on(PageEvent.END, ({ url, model, contents = "" }) => {
    const page = /** @type {Reflection} */ (model);
    if (url === "modules.html" || page.name === "Page not found") return;
    if (page.isDocument() && SOURCE_LISTING.test(page.name)) return;
    const path = page.project.files.getReflectionPath(page);
    const isChapter = page.isProject() || manual.some((chapter) => normalizePath(chapter) === path);
    const part = isChapter ? "manual" : page.kindOf(WITH_README) ? "readme" : "api";
    pages.push({ url, content: marked(contents, page, part) });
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
 * Tells Pagefind where the text is, what the page is called, and in which part of the site it is.
 * @param {string} html
 * @param {Reflection} page
 * @param {"manual" | "readme" | "api"} part
 */
function marked(html, page, part) {
  const data = [
    `<i data-pagefind-meta="title:${page.name}"></i>`,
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
