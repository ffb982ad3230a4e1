import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Application, Converter, JSX, Logger, LogLevel, ReflectionKind } from "typedoc";
import { brokenLinks } from "./broken-links.js";
import { labelCells } from "./label-cells.js";
import { orderNames } from "./name-order.js";
import { themeFor } from "./navigation.js";
import { addPages, pagesAt } from "./pages.js";
import { describeParameters } from "./parameters.js";
import { foldReExports } from "./re-exports.js";
import { searchFor } from "./search/sections.js";
import { documentUnexportedTypes, isUnexported, NOT_EXPORTED } from "./unexported-types.js";

/** @import { Contents } from "./contents.js" */
/** @import { DeclarationReflection, DefaultThemeRenderContext, ProjectReflection, TypeDocOptions } from "typedoc" */

/** @type {Partial<TypeDocOptions>} */
const options = {
  name: "Game rules",
  // Each package checks its own types, and source links would need a git remote.
  skipErrorChecking: true,
  disableSources: true,
  disableGit: true,
  excludeExternals: true,
  validation: { notDocumented: true, notExported: false, invalidLink: true, invalidPath: true },
  requiredToBeDocumented: [
    ...["Module", "Function", "Class", "Variable", "Interface", "TypeAlias"],
    ...["Property", "Method", "Accessor"],
  ].map((kind) => /** @type {"Module"} */ (kind)),
  groupOrder: ["Functions", "Classes", "Variables", "*", NOT_EXPORTED],
  highlightLanguages: [
    "typescript",
    "tsx",
    "javascript",
    "json",
    "jsonc",
    "bash",
    "console",
    "yaml",
    "html",
    "css",
    "http",
    "sql",
    "diff",
  ],
  lightHighlightTheme: "github-light-default",
  darkHighlightTheme: "github-dark-default",
  markdownItOptions: { html: true, linkify: false },
  markdownItLoader: labelCells,
  markdownLinkExternal: false,
  customCss: join(import.meta.dirname, "style.css"),
  headings: { readme: false, document: false },
  visibilityFilters: {},
  useFirstParagraphOfCommentAsSummary: true,
  hideGenerator: true,
  githubPages: false,
  includeHierarchySummary: false,
  theme: "manual",
};

/** A `type` or `kind` says what it is, so it needs no comment. */
const BARE_DISCRIMINANT = /\.(type|kind) \(Property\).* does not have any documentation/;

/** Keeps TypeDoc's warnings and errors, any of which fails the build. */
class FaultList extends Logger {
  /** @type {string[]} */
  faults = [];

  /**
   * @override
   * @param {string} message
   * @param {LogLevel} level
   */
  log(message, level) {
    super.log(message, level);
    if (level >= LogLevel.Warn && !BARE_DISCRIMINANT.test(message)) this.faults.push(message);
  }
}

/**
 * Writes the site.
 * @param {Contents} contents
 * @param {string} out
 * @returns {Promise<string[]>} Whatever is wrong with it.
 */
export async function buildSite(contents, out) {
  const { tsconfig, entryPoints, playground } = contents;
  const app = await Application.bootstrap({
    ...options,
    tsconfig,
    entryPoints: entryPoints.map((path) => path.replaceAll("\\", "/")),
    readme: "none",
    alwaysCreateEntryPointModule: true,
  });
  const { converter, renderer } = app;
  const logger = (app.logger = new FaultList());
  await documentUnexportedTypes(app);

  converter.on(Converter.EVENT_CREATE_DECLARATION, (_, member) => showGameType(member), 1000);
  // After TypeDoc's own listener, which would overwrite the home page.
  converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    ({ project }) => addPages(app, project, contents),
    -1000,
  );
  renderer.defineTheme("manual", themeFor(contents));
  if (playground) renderer.hooks.on("sidebar.begin", playgroundLink);

  const project = await app.convert();
  if (!project) return logger.faults;
  app.validate(project);
  const undescribed = describeParameters(project);

  // A package's README says all that its comment does.
  for (const entry of project.children ?? []) if (entry.readme) delete entry.comment;
  const reExports = foldReExports(project);
  orderNames(project, pagesAt(project, [contents.reference])[0]);
  renderer.hooks.on("content.end", ({ page, markdown }) => {
    const html = markdown(reExports.get(page.model) ?? []);
    return JSX.createElement(
      "div",
      { class: "tsd-typography also-exported" },
      JSX.createElement(JSX.Raw, { html }),
    );
  });

  const writeSearch = searchFor(renderer, contents);
  await app.generateDocs(project, out);
  if (playground) cpSync(playground, join(out, "playground"), { recursive: true });
  writeSearch(out);
  const faults = [
    ...logger.faults,
    ...undescribed,
    ...missingExamples(project),
    ...brokenLinks(out),
  ];
  addNotFoundPage(out);
  return faults;
}

/**
 * A host shows `404.html` at whatever address was wrong, so its links need a fixed base.
 * @param {string} out
 */
function addNotFoundPage(out) {
  const page = readFileSync(join(out, "documents/Page_not_found.html"), "utf8");
  writeFileSync(join(out, "404.html"), page.replace("<head>", '<head><base href="/documents/"/>'));
}

/**
 * A game's type is `Game<{ setup: ..., view: ... }>`, whose members are marked hidden only because
 * `GameTypes` describes them. Without them it would read `Game<{}>`.
 * @param {DeclarationReflection} member
 */
function showGameType({ comment, parent, name }) {
  if (
    !comment ||
    !parent?.kindOf(ReflectionKind.TypeLiteral) ||
    !parent.parent?.name.endsWith("Game")
  )
    return;
  comment.removeModifier("@hidden");
  comment.summary = [{ kind: "text", text: `The game's ${name}.` }];
}

/** @param {DefaultThemeRenderContext} context */
function playgroundLink(context) {
  const href = context.relativeURL("playground/index.html");
  return JSX.createElement("a", { class: "playground-link", href }, "Try the playground");
}

/**
 * The functions and classes that show no example. An error's class needs none.
 * @param {ProjectReflection} project
 */
function missingExamples(project) {
  return (project.children ?? [])
    .flatMap((entry) => entry.getChildrenByKind(ReflectionKind.Function | ReflectionKind.Class))
    .filter((own) => !own.name.endsWith("Error") && !isUnexported(own))
    .filter(
      (own) => ![own, ...(own.signatures ?? [])].some(({ comment }) => comment?.getTag("@example")),
    )
    .map((reflection) => `${reflection.getFriendlyFullName()} has no @example.`);
}
