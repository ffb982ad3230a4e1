const QUOTED = /^(?:".*"|'.*'|[“„].*[”“]|‘.*’|«.*»|「.*」)$/;

/** A name as typed, without the quotes around it. */
export function unquote(typed: string): string {
  return QUOTED.test(typed) ? typed.slice(1, -1).trim() : typed;
}

/** The seat of the player with this name, in any letter case or Unicode form; -1 if there is none. */
export function seatOf(name: string, players: readonly string[]): number {
  return players.map(fold).indexOf(fold(name));
}

/** Through upper case, so that ß matches SS, and ς matches σ. What cannot be seen does not count. */
function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toUpperCase()
    .toLowerCase();
}
