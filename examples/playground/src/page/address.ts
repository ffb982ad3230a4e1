import { BOARDS, BOTS, PLAYERS, RULES } from "./variants.js";

export type Settings = ReturnType<typeof parseAddress>["settings"];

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

  const seed = read("seed", "a whole number of up to 15 digits", (text) =>
    /^-?\d{1,15}$/.test(text),
  );
  const settings = {
    seed: Number(seed ?? defaultSeed),
    board: choose("board", BOARDS, "traditional"),
    players: choose("players", PLAYERS, "2"),
    rules: choose("rules", RULES, "classic"),
    bot: choose("bot", BOTS, "expert"),
  };
  return { settings, complaints };
}

export function formatAddress(game: string, settings: Partial<Settings>): string {
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value)]);
  return `?${new URLSearchParams(pairs)}#${game}`;
}
