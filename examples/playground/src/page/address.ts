import { BOARDS, BOTS, FINISHES, PLAYERS, RULES } from "./variants.js";

export type Settings = ReturnType<typeof parseAddress>["settings"];

const SEED_DIGITS = 15;

/** A new game's seed. After the largest that an address takes, it starts again from 0. */
export const nextSeed = (seed: number) => (seed + 1) % 10 ** SEED_DIGITS;

/** Reads the settings in the page's address. One that is wrong takes its default, with a complaint. */
export function parseAddress(search: string, defaultSeed: number) {
  const query = new URLSearchParams(search);
  const complaints: string[] = [];

  function read(key: string, expected: string, accepts: (text: string) => boolean) {
    const text = query.get(key)?.trim();
    if (text === undefined || accepts(text)) return text;
    complaints.push(`The address has ${key}=${text}, which was ignored: it must be ${expected}.`);
    return undefined;
  }

  function choose<Key extends string>(
    key: string,
    options: Record<Key, unknown>,
    usual: NoInfer<Key>,
  ) {
    const keys = Object.keys(options);
    return (read(key, `one of ${keys.join(", ")}`, (text) => keys.includes(text)) ?? usual) as Key;
  }

  const seed = read("seed", `a whole number of up to ${SEED_DIGITS} digits`, (text) =>
    new RegExp(`^-?\\d{1,${SEED_DIGITS}}$`).test(text),
  );
  const settings = {
    seed: Number(seed ?? defaultSeed),
    board: choose("board", BOARDS, "traditional"),
    players: choose("players", PLAYERS, "2"),
    finish: choose("finish", FINISHES, "first"),
    rules: choose("rules", RULES, "classic"),
    bot: choose("bot", BOTS, "expert"),
  };
  return { settings, complaints };
}

export function formatAddress(game: string, settings: Partial<Settings>): string {
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value)]);
  return `?${new URLSearchParams(pairs)}#${game}`;
}
