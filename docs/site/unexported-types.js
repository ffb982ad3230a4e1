import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Comment, CommentTag, Converter } from "typedoc";

/** @import { Application, Context, Reflection } from "typedoc" */

export const NOT_EXPORTED = "Not exported";

const PLUGIN = createRequire(import.meta.url).resolve("typedoc-plugin-missing-exports");

/** @param {Reflection} name */
export const isUnexported = ({ comment }) =>
  comment?.getTag("@group")?.content[0].text === NOT_EXPORTED;

/**
 * Gives a page to each type that a signature mentions but no entry exports, such as a function's options.
 * @param {Application} app
 */
export async function documentUnexportedTypes(app) {
  // Each copy of the plugin serves one application, and the tests make several.
  const { load } = await import(`${pathToFileURL(PLUGIN).href}?${crypto.randomUUID()}`);
  load(app);
  app.options.setValue("placeInternalsInOwningModule", true);

  /** @param {Context} context */
  const namesIn = ({ project }) =>
    (project.children ?? []).flatMap(({ children = [] }) => children);
  let exported = new Set();
  // The plugin adds its names between these two listeners.
  app.converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    (context) => (exported = new Set(namesIn(context))),
    Infinity,
  );
  app.converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    (context) => {
      // It also adds the types of private members, which no page mentions.
      const mentioned = new Set(exported);
      for (const name of mentioned) {
        const json = JSON.stringify(app.serializer.toObject(name));
        for (const [, id] of json.matchAll(/"target":(\d+)/g))
          mentioned.add(context.project.getReflectionById(Number(id)));
      }
      for (const name of namesIn(context)) {
        if (!mentioned.has(name)) context.project.removeReflection(name);
        else if (!exported.has(name)) markUnexported(name);
      }
    },
    -500,
  );
}

/** @param {Reflection} name */
function markUnexported(name) {
  name.comment ??= new Comment();
  name.comment.blockTags.push(
    new CommentTag("@group", [{ kind: "text", text: NOT_EXPORTED }]),
    new CommentTag("@notExported", [
      {
        kind: "text",
        text: "This name cannot be imported. TypeScript infers it where it is needed.",
      },
    ]),
  );
}
