// Cuts the pages into sections as they are rendered, and writes them for the search box to load.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { parse } from "node-html-parser";
import { normalizePath, PageEvent, ReflectionKind } from "typedoc";
import { TYPES } from "../name-order.js";
import { isUnexported } from "../unexported-types.js";

/** @import { HTMLElement } from "node-html-parser" */
/** @import { Reflection, Renderer } from "typedoc" */
/** @import { Contents } from "../contents.js" */
/** @import { Section } from "./ranking.js" */

const WITH_README = ReflectionKind.Project | ReflectionKind.Document | ReflectionKind.Module;
const FOR_CONTRIBUTORS = /\/(docs\/(contributing|releasing)|examples\/benchmarks\/README)\.md$/;
const SOURCE_LISTING = /^[\w./-]+\.\w+$|^LICENSE$/;

/**
 * @param {Renderer} renderer
 * @param {Contents} contents
 * @returns {(out: string) => void} Writes the search, once the pages have been rendered.
 */
export function searchFor(renderer, { root, manual }) {
  const summaries = summariesIn(root);
  /** @type {Section[]} */
  const sections = [];
  renderer.on(PageEvent.END, ({ url, model, contents = "" }) => {
    const page = /** @type {Reflection} */ (model);
    if (url === "modules.html" || page.name === "Page not found") return;
    if (page.isDocument() && SOURCE_LISTING.test(page.name)) return;
    const content = contentOf(contents);
    const prose = content.querySelector(":scope > .tsd-typography:not(.also-exported)");
    if (!prose || !page.kindOf(WITH_README)) return void sections.push(nameAt(url, page, content));

    const path = page.project.files.getReflectionPath(page) ?? "";
    const isChapter = page.isProject() || manual.some((chapter) => normalizePath(chapter) === path);
    const part = FOR_CONTRIBUTORS.test(path) ? "repository" : isChapter ? "manual" : "readme";
    const top = { url, page: page.name, part, summary: summaries.get(path) };
    sections.push(...sectionsOf(prose, /** @type {Section} */ (top)));
  });

  return (out) => {
    // A script and not JSON, so that it loads in a site that is opened as files too.
    const script = `window.searchSections = ${JSON.stringify(sections)};`;
    writeFileSync(join(out, "assets/search-sections.js"), script);
    // In place of TypeDoc's own index, without which its search box leaves the results to this.
    buildSync({
      entryPoints: [join(import.meta.dirname, "box.js")],
      outfile: join(out, "assets/search.js"),
      bundle: true,
      minify: true,
    });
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

/** @param {string} html */
function contentOf(html) {
  const page = parse(html.replaceAll("<br/>", " "), { blockTextElements: { script: false } });
  for (const button of page.querySelectorAll("pre > button")) button.remove();
  return /** @type {HTMLElement} */ (page.querySelector(".col-content"));
}

/** @param {HTMLElement[]} elements */
const textOf = (elements) =>
  elements
    .map(({ text }) => text)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();

/**
 * @param {HTMLElement} prose
 * @param {Section} top The page itself, which is also the section before its first heading.
 * @returns {Section[]}
 */
function sectionsOf(prose, top) {
  const cuts = [{ section: top, blocks: /** @type {HTMLElement[]} */ ([]) }];
  let chapter = "";
  for (const block of prose.children) {
    if (/^H[2-6]$/.test(block.tagName)) {
      const [heading, url] = [textOf([block]), `${top.url}#${block.id}`];
      if (block.tagName === "H2") chapter = heading;
      const under = block.tagName === "H2" ? undefined : chapter;
      cuts.push({ section: { ...top, url, heading, under, summary: undefined }, blocks: [] });
    } else if (block.tagName !== "H1") {
      cuts[cuts.length - 1].blocks.push(block);
    }
  }
  return cuts.map(({ section, blocks }) => ({
    ...section,
    text: textOf(blocks.filter(({ tagName }) => tagName !== "PRE")),
    code: textOf(blocks.filter(({ tagName }) => tagName === "PRE")),
  }));
}

/**
 * A page of the API reference is one section: its comment, and its members' names and comments.
 * @param {string} url
 * @param {Reflection} page
 * @param {HTMLElement} content
 * @returns {Section}
 */
function nameAt(url, page, content) {
  for (const aside of content.querySelectorAll(".tsd-tag, .tsd-member-summaries")) aside.remove();
  const text = textOf(content.querySelectorAll(".tsd-comment > p, .tsd-member > h3"));
  const entry = page.parent?.isProject() ? undefined : page.parent?.name;
  const part = page.kindOf(TYPES | ReflectionKind.Module) || isUnexported(page) ? "type" : "api";
  return { url, page: page.name, entry, part, text, code: textOf(content.querySelectorAll("pre")) };
}
