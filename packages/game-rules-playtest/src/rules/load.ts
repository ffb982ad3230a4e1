// Runs an author's bundled file, and finds the rules in it. Only a worker thread does this.
import { SourceMap, type SourceMapPayload } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { ok, refuse, type Game, type Rulebook } from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { fieldOf, wordsFor } from "../draw/words.js";

/** An author's file, with all that it imports, as one module. */
export interface Build {
  readonly file: string;
  readonly code: string;
  readonly map: string;
}

export interface Rules {
  readonly rulebook: Rulebook;
  /** The name under which the file exports them. */
  readonly exported: string;
  /** Whether that is a game, which has been given a rulebook here. */
  readonly isBare: boolean;
}

/** What stack traces call the bundle. */
const BUNDLE = "playtest-rules.js";

export async function loadRules({ file, code }: Build): Promise<Rules> {
  const source = Buffer.from(`${code}\n//# sourceURL=${BUNDLE}`).toString("base64");
  return findRules((await import(`data:text/javascript;base64,${source}`)) as object, file);
}

export function findRules(module: object, file: string): Rules {
  const having = (method: string) =>
    Object.entries(module).filter(([, value]) => typeof fieldOf(value, method) === "function");
  const isBare = having("setupFor").length === 0;
  const found = having(isBare ? "legalActions" : "setupFor");
  const chosen = found.find(([name]) => name === "default") ?? found[0];
  if (!chosen) {
    const how = "Export one, as in: export const game = defineGame({ ... })";
    throw new Error(`${relative(".", file)} exports no game or rulebook. ${how}`);
  }
  if (chosen[0] !== "default" && found.some(([, value]) => value !== chosen[1])) {
    const names = found.map(([name]) => name).join(" and ");
    throw new Error(
      `${relative(".", file)} exports ${names}. Make one of them its default export.`,
    );
  }
  const book = isBare ? rulebookFor(chosen[1] as Game) : (chosen[1] as Rulebook);
  const rulebook = { ...book, bots: { random: randomBot, ...book.bots } };
  return { rulebook, exported: chosen[0], isBare };
}

/** The kit gives a game one of these for each of its own events. */
type Phrase = (event: unknown, names: readonly string[]) => string;

function rulebookFor(game: Game): Rulebook {
  return {
    name: game.name,
    seats: { min: game.seats, max: game.seats },
    setupFor: (_, options) =>
      options === undefined
        ? ok(game.setup)
        : refuse("invalid", "A game without a rulebook has no options.", { field: "" }),
    parseSetup: () => ok(game.setup),
    create: () => game,
    bots: {},
    defaultBot: "random",
    phrases: {},
    narrate: (events, { names, setup }) =>
      events.map((event) => {
        const phrase = fieldOf(game.phrases, String(fieldOf(event, "type"))) as Phrase | undefined;
        return (
          phrase?.(event, names) ?? wordsFor("", event, { names, setup, bySeat: [], piles: [] })
        );
      }),
  };
}

/** An error in one line, which begins with the place in the author's own code where it arose. */
export function explain(error: unknown, { file, map }: Build): string {
  const { message, stack = "" } = error instanceof Error ? error : new Error(String(error));
  const frames = [...stack.matchAll(new RegExp(`${BUNDLE}:(\\d+):(\\d+)`, "g"))];
  const sources = new SourceMap(JSON.parse(map) as SourceMapPayload);
  const places = frames.flatMap(([, line, column]) => {
    const entry = sources.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry)) return [];
    const source = relative(".", resolve(dirname(file), entry.originalSource));
    return [`${source}:${entry.originalLine + 1}: `];
  });
  const own = places.find((place) => !/node_modules|game-rules-core/.test(place));
  return (own ?? "") + message.split("\n")[0];
}
