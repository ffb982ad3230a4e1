// Markdown is written for the repository, where a link can lead to any file. Each of those becomes a
// page here, so the same link works in the site.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import { DocumentReflection, MinimalSourceFile, normalizePath } from "typedoc";

/** @import { Application, ProjectReflection, Reflection } from "typedoc" */
/** @import { Contents } from "./contents.js" */

const TITLE = /^# (.+)\n/m;
const COPIED = /\.(png|jpe?g|gif|svg|webp|ico|pdf|sqlite|db)$/;
const GENERATED = /(^|\/)(node_modules|dist|coverage|\.turbo)(\/|$)/;
const OFF_SITE = /(^|\/)(test|fixtures|golden|release-checks)(\/|$)|\.test\.\w+$/;
const LINK = /(?<!!)\[([^\]]+)\]\(([^)#]+)[^)]*\)/g;
const HIGHLIGHTED = ["ts", "tsx", "js", "json", "yml", "yaml", "html", "css", "sh", "sql"];

const NOT_FOUND = `# Page not found

There is no page at this address. Search with the magnifying glass above, or start from
[the home page](./README.md).`;

/**
 * @param {Application} app
 * @param {ProjectReflection} project
 * @param {Contents} contents
 */
export function addPages({ converter, logger }, project, contents) {
  const { root, packages, manual, reference, examples } = contents;
  const { files } = project;

  /**
   * Tests, reports and bare folders are for those who have the repository.
   * @param {string} path
   */
  function isOffSite(path) {
    if (!existsSync(path)) return false;
    if (OFF_SITE.test(normalizePath(relative(root, path)))) return true;
    return statSync(path).isDirectory() && !existsSync(join(path, "README.md"));
  }

  /** @type {(text: string, path: string) => DocumentReflection["content"]} */
  function parse(text, path) {
    const kept = text.replace(LINK, (link, words, target) =>
      isOffSite(join(dirname(path), target)) ? words : link,
    );
    return converter.parseRawComment(new MinimalSourceFile(kept, normalizePath(path)), files)
      .content;
  }

  /** @type {(path: string, name: string, content: DocumentReflection["content"]) => void} */
  function addPage(path, name, content) {
    const page = new DocumentReflection(name, project, content, {});
    project.addChild(page);
    project.registerReflection(page, undefined, normalizePath(path));
  }

  /** @param {string} path */
  function addMarkdown(path) {
    const text = readFileSync(path, "utf8");
    const title = TITLE.exec(text)?.[1].replaceAll("`", "");
    addPage(path, title ?? relative(root, path), parse(text, path));
  }

  /**
   * As on a code host, a folder shows its README.
   * @param {string} path
   */
  function addFolder(path) {
    const readme = normalizePath(join(path, "README.md"));
    const page = () => files.resolve(files.registerAbsolute(readme).target, project);
    if (typeof page() !== "object") addMarkdown(readme);
    files.registerReflectionPath(normalizePath(path), /** @type {Reflection} */ (page()));
  }

  /** @param {string} path */
  function addLinked(path) {
    const name = normalizePath(relative(root, path));
    if (name.startsWith("..") || GENERATED.test(name)) {
      logger.error(`A link leads to ${name}, which is not in the repository.`);
    } else if (statSync(path).isDirectory()) {
      addFolder(path);
    } else if (name.endsWith(".md")) {
      addMarkdown(path);
    } else if (!COPIED.test(name)) {
      addPage(path, name, listing(path, name));
    }
  }

  const home = join(root, "README.md");
  project.readme = parse(readFileSync(home, "utf8"), home);
  files.registerReflection(normalizePath(home), project);
  addPage(join(root, "404.md"), "Page not found", parse(NOT_FOUND, home));

  for (const { name, readme } of packages) {
    const entry = project.children?.find((child) => child.name === name);
    if (!entry) {
      // A command has nothing to import, so its README is a page of its own.
      addMarkdown(readme);
      continue;
    }
    // The package's page has a title already.
    entry.readme = parse(readFileSync(readme, "utf8").replace(TITLE, ""), readme);
    files.registerReflection(normalizePath(readme), entry);
  }
  for (const page of [...manual, reference, ...examples]) addMarkdown(page);

  // A new page can link to more. What does not exist is left for TypeDoc to report.
  const seen = new Set();
  const next = () => [...files.getMediaPaths()].find((path) => !seen.has(path) && existsSync(path));
  for (let path; (path = next()); seen.add(path)) addLinked(path);
}

/**
 * The pages that were made of some files.
 * @param {ProjectReflection} project
 * @param {string[]} paths
 */
export function pagesAt({ documents = [], files }, paths) {
  return paths.flatMap((path) =>
    documents.filter((page) => files.getReflectionPath(page) === normalizePath(path)),
  );
}

/**
 * A source file as a page.
 * @param {string} path
 * @param {string} name
 * @returns {DocumentReflection["content"]}
 */
function listing(path, name) {
  const language = HIGHLIGHTED.find((known) => extname(path) === `.${known}`) ?? "text";
  const fence = "`".repeat(8); // Longer than any inside the file.
  return [
    { kind: "text", text: `# ${name}\n\n` },
    {
      kind: "code",
      text: `${fence}${language}\n${readFileSync(path, "utf8").trimEnd()}\n${fence}`,
    },
  ];
}
