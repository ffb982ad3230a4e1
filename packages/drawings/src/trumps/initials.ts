/** The first letter or digit of a name's first two words, or else its first emoji, or a star. */
export function initialsOf(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word) ?? []);
  const initials = letters.slice(0, 2).join("").toUpperCase();
  return initials || (/\p{Extended_Pictographic}/u.exec(name)?.[0] ?? "★");
}
