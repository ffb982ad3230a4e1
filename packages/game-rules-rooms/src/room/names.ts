import { attempt, checkName, SetupError } from "game-rules-core/kit";

type Named = { readonly name: string };

const MAX_LENGTH = 30;

const cut = (name: string, length: number) => [...name].slice(0, length).join("").trimEnd();

/** Names that look alike count as the same. */
const looksOf = (name: string) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();

export const isSameName = (one: string, other: string) => looksOf(one) === looksOf(other);

export const isTaken = (members: readonly Named[], name: string) =>
  members.some((member) => isSameName(member.name, name));

export function checkTyped(typed: string): string {
  const name = attempt(() => checkName(typed, "name", MAX_LENGTH));
  if (name.ok) return name.value.trim();
  throw new SetupError("name", `A name needs 1 to ${MAX_LENGTH} characters that can be seen.`);
}

/** The first of "Stem 1", "Stem 2" and so on that is free. */
export function numbered(members: readonly Named[], stem: string, number = 1): string {
  const name = `${cut(stem, MAX_LENGTH - 3)} ${number}`;
  return isTaken(members, name) ? numbered(members, stem, number + 1) : name;
}

/** A name that its owner cannot change, made to fit. */
export function fitted(members: readonly Named[], given: string): string {
  const checked = attempt(() => checkTyped(cut(given.trim().replace(/\s/g, " "), MAX_LENGTH)));
  const name = checked.ok ? checked.value : "Player";
  return isTaken(members, name) ? numbered(members, name, 2) : name;
}
