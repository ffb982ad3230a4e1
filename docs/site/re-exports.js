import { ReferenceReflection } from "typedoc";
import { TYPES } from "./name-order.js";

/** @import { CommentDisplayPart, ProjectReflection, Reflection } from "typedoc" */

/**
 * Each game re-exports some fifty names of the core, which would bury its own on its page, in the
 * navigation and in the search. This takes them out, for a paragraph of links to stand in.
 * @param {ProjectReflection} project
 * @returns {Map<object, CommentDisplayPart[]>} The paragraph for each entry that needs one.
 */
export function foldReExports(project) {
  for (const { comment } of Object.values(project.reflections)) {
    const tagged = comment?.blockTags.flatMap(({ content }) => content) ?? [];
    for (const part of [...(comment?.summary ?? []), ...tagged]) {
      if (part.kind === "inline-tag" && part.target instanceof ReferenceReflection) {
        part.target = part.target.getTargetReflectionDeep();
      }
    }
  }

  const paragraphs = new Map();
  for (const entry of project.children ?? []) {
    const references = (entry.children ?? []).filter(
      (child) => child instanceof ReferenceReflection,
    );
    if (references.length === 0) continue;
    const targets = references.map((reference) => reference.getTargetReflectionDeep());
    const types = targets.filter((target) => target.kindOf(TYPES));
    const values = targets.filter((target) => !types.includes(target));
    for (const reference of references) project.removeReflection(reference);
    entry.groups = entry.groups?.filter(({ children }) => !children[0].isReference());

    const title = `## Also exported, from ${targets[0].parent?.name}\n\n`;
    paragraphs.set(entry, [
      { kind: "text", text: title },
      ...links("", values),
      ...links("\n\nTypes: ", types),
    ]);
  }
  return paragraphs;
}

/**
 * @param {string} lead
 * @param {Reflection[]} targets
 * @returns {CommentDisplayPart[]}
 */
function links(lead, targets) {
  return targets.flatMap((target, index) => [
    { kind: "text", text: index === 0 ? lead : ", " },
    { kind: "inline-tag", tag: "@link", text: target.name, target },
  ]);
}
