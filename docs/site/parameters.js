// Makes each function's page say what its parameters are, without an `@param` for what a type or a word already says.
import { Comment, ReflectionKind } from "typedoc";
import { isUnexported } from "./unexported-types.js";

/** @import { ParameterReflection, ProjectReflection, SignatureReflection } from "typedoc" */

/** Words that mean one thing in every package. */
const GLOSSARY = new Map([
  ["action", "What the player does: an object whose `type` the game knows."],
  ["card", 'A playing card, as its rank and suit: `"QS"` is the queen of spades.'],
  ["choices", "The values that are allowed."],
  ["expected", 'What was wanted, in words such as "a whole number".'],
  ["field", "The value's path, such as `rules.size`, for the error to name."],
  ["found", "The value that was given instead."],
  ["game", "A game, as `defineGame` or a function such as `createGoose` gives it."],
  ["input", "Untrusted data, as `JSON.parse` gives it."],
  ["items", "A list, which is left unchanged."],
  ["maxLength", "The greatest length that is allowed."],
  ["revision", "The revision of the match that the player last saw."],
  ["rulebooks", "The rulebook of each game that can be played."],
  ["seat", "A player's seat, counted from 0."],
  ["text", "The text to read."],
  ["value", "Any value."],
  ["view", "What one player sees, as `viewOf` gives it."],
]);

/**
 * @param {ProjectReflection} project
 * @returns {string[]} A sentence for each parameter of an exported function that nothing describes.
 */
export function describeParameters(project) {
  const signatures = /** @type {SignatureReflection[]} */ (
    project.getReflectionsByKind(ReflectionKind.SomeSignature)
  );
  return signatures.flatMap((signature) =>
    (signature.parameters ?? []).flatMap((parameter) => {
      const { parent } = signature;
      if (describe(parameter) || !parent.kindOf(ReflectionKind.Function) || isUnexported(parent))
        return [];
      const comment = Comment.combineDisplayParts(signature.comment?.summary);
      if (comment.includes(`\`${parameter.name}\``)) return [];
      return `${parent.getFriendlyFullName()} does not say what ${parameter.name} is. Give it an @param.`;
    }),
  );
}

/**
 * @param {ParameterReflection} parameter
 * @returns {boolean} Whether it now has a description.
 */
function describe(parameter) {
  const target = parameter.type?.type === "reference" ? parameter.type.reflection : undefined;
  const type = target?.kindOf(ReflectionKind.TypeParameter) ? undefined : target;
  // A destructured parameter has no name, so it takes the last word of its type's.
  if (parameter.name === "__namedParameters")
    parameter.name = /[A-Z][a-z]*$/.exec(type?.name ?? "")?.[0].toLowerCase() ?? "options";
  if (type?.comment && type.name.endsWith("Options")) {
    // TypeDoc then shows the type's comment and every member in place.
    type.comment.modifierTags.add("@expand");
    return true;
  }
  if (parameter.comment?.hasVisibleComponent()) return true;
  const meaning = GLOSSARY.get(parameter.name.replace(/^_/, ""));
  const summary =
    type?.comment?.getShortSummary(true) ?? (meaning && [{ kind: "text", text: meaning }]);
  if (summary) parameter.comment = new Comment([...summary]);
  return Boolean(summary);
}
