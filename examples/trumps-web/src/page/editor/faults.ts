import type { DeckError, DeckFile } from "trumps-rules/decks";
import type { Reading } from "./reading.js";

/** Whether an answer could make a deck of the file. */
export const canBeSettled = ({ result, seen }: Reading) =>
  seen.columns.length > 0 ||
  seen.layout !== undefined ||
  (seen.sheets?.length ?? 0) > 1 ||
  (!result.ok && result.error.code === "not-unicode");

/** The reader's words are for a table's owner, but nobody has looked inside a saved copy. */
export function explain({ name }: DeckFile, { code, message }: DeckError): string {
  if (!/\.json$/i.test(name) || (code !== "unreadable" && code !== "invalid")) {
    // Its last sentence on gaps is for programmers. The editor asks about them itself.
    return `${name}: ${message.replace(/ The option gaps.*/, "")}`;
  }
  const card = /^Card (".*?"):/.exec(message)?.[1];
  const damage = card
    ? `something is wrong with the card ${card}`
    : "part of it is missing or changed";
  return `${name} is damaged: ${damage}. Try another copy, or the table that it was made from.`;
}
