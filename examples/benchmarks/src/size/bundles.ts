import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** Gzipped bytes. Each is just above what the app has, so that growth does not go unnoticed. */
export const limits: Readonly<Record<string, number>> = {
  "goose-rules": 9250,
  "battleship-rules": 10_000,
  "trumps-rules": 8950,
  "ghost-door": 5450,
};

const playing = (from: string, create: string, setup: string) => `
  import { ${create}, eventsSince, play, startMatch, viewOf } from "${from}";
  let match = startMatch(${create}(${setup}), { seed: 1 });
  export function move(seat, action) {
    const result = play(match, seat, action);
    if (!result.ok) return result.error;
    const events = eventsSince(result.value, match.revision, seat);
    match = result.value;
    return [viewOf(match, seat), events];
  }`;

/** For each package, an app that creates a game and plays it. */
export const apps = {
  "goose-rules": playing("goose-rules", "createGoose", '{ players: ["Ann", "Bo"] }'),
  "battleship-rules": playing("battleship-rules", "createBattleship", ""),
  "trumps-rules": `import { soccerPlayers } from "trumps-rules/themes";
    ${playing("trumps-rules", "createTrumps", "{ theme: soccerPlayers }")}`,
  "ghost-door": playing("ghost-door", "createGhostDoor", ""),
};

export const WORDS_LIMIT_BYTES = 2500;

/** A page that only narrates. */
export const narrating = (from: string) => `export { words } from "${from}/rulebook";`;

export const CLIENT_LIMIT_BYTES = 4000;

export const roomsClient = 'export { createClient } from "game-rules-rooms/client";';

/** Apps that are measured for comparison, and have no limit. */
export const others = {
  "goose-rules, also saving and loading": `${apps["goose-rules"]}
    export { loadGooseMatch, saveMatch } from "goose-rules";`,
  "game-rules-core, matches with no game":
    'export { eventsSince, play, startMatch, viewOf } from "game-rules-core";',
  "the rooms' client, with the clock, ids, socket and storage that a page gives it": `${roomsClient}
    export { Clock, Ids, WebSocketClient } from "nullables";
    export { WebStorage } from "nullables/browser";`,
  "nullables/browser, all of it": 'export * from "nullables/browser";',
  "boardgame.io, its bare reducer with no game":
    'export { CreateGameReducer, InitializeGame } from "boardgame.io/internal";',
};

/** Bundles an app for browsers with all that it imports, minified. */
export async function bundle(contents: string): Promise<{ code: string; gzipped: number }> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    // The built packages, not the source to which this folder's tsconfig leads.
    tsconfigRaw: {},
    write: false,
    logLevel: "error",
  });
  const [{ text: code }] = outputFiles;
  return { code, gzipped: gzipSync(code, { level: 9 }).length };
}
