import * as z from "zod/mini";
import type { Game } from "./game.js";
import { emptyHistory, MAX_ACTIONS, record, settle, type History } from "./history.js";
import { describe } from "./kit/describe.js";
import { boundedList, parseShape } from "./kit/shape.js";
import type { Match } from "./match.js";
import type { Random } from "./random.js";
import { ok, refuse, type ParseError, type Result } from "./result.js";
import { FORMAT } from "./save.js";

/** Why a saved match did not load. */
export type LoadError = ParseError<
  "invalid" | "wrong-game" | "unsupported-version" | "random-required" | "illegal-action"
>;

/** What loading may need besides the saved match. */
export interface LoadOptions {
  /** The source of chance from here on. It is required if the match had one, and unused if not. */
  readonly random?: Random;
}

/** How to get a game back from the set-up in a saved match. */
export interface GameLoader<G extends Game> {
  /** The game's {@link Game.name}. */
  readonly name: string;
  /** Checks an untrusted set-up. */
  parseSetup(input: unknown): Result<G["setup"], ParseError>;
  /** Creates the game from a checked set-up. */
  create(setup: G["setup"]): G;
}

function buildSchemas() {
  const revision = z.int().check(z.gte(0));
  return {
    header: z.object({ format: z.int() }),
    document: z.strictObject({
      format: z.literal(FORMAT),
      game: z.string(),
      rulesVersion: z.int(),
      setup: z.unknown(),
      chance: z.union([z.enum(["manual", "random"]), z.strictObject({ seed: z.int() })], {
        error: 'expected "manual", "random" or { seed } with a whole number',
      }),
      revision,
      actions: boundedList(z.unknown(), MAX_ACTIONS),
    }),
    entry: z.strictObject({
      actor: z.union([z.int(), z.literal("chance")], { error: 'expected a seat or "chance"' }),
      action: z.unknown(),
      revision: z.optional(revision),
    }),
  };
}

// Marked pure, so that a bundler drops zod from an app that never loads a match.
const schemas = /* @__PURE__ */ buildSchemas();

/**
 * Loads a saved match of a game of your own, checking every action by replaying it. The games in this
 * family each have a ready-made loader, such as `loadGooseMatch`.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { loadMatch, saveMatch, startMatch } from "game-rules-core";
 * import { createGhostDoor, parseGhostDoorSetup } from "ghost-door";
 *
 * const saved = saveMatch(startMatch(createGhostDoor(), { seed: 1 }));
 * const loader = { name: "ghost-door", parseSetup: parseGhostDoorSetup, create: createGhostDoor };
 * console.log(loadMatch(saved, loader).ok); // true
 * ```
 */
export function loadMatch<G extends Game>(
  saved: unknown,
  loader: GameLoader<G>,
  { random }: LoadOptions = {},
): Result<Match<G>, LoadError> {
  // A later format may look like anything, so its version is read first and alone.
  const header = parseShape(schemas.header, saved);
  if (!header.ok) return header;
  if (header.value.format !== FORMAT) return unsupported("format", header.value.format, FORMAT);

  const parsed = parseShape(schemas.document, saved);
  if (!parsed.ok) return parsed;
  const { game: name, rulesVersion, chance, revision, actions } = parsed.value;
  if (name !== loader.name) {
    const message = `game must be ${describe(loader.name)}, not ${describe(name)}.`;
    return refuse("wrong-game", message, { field: "game" });
  }

  const setup = loader.parseSetup(parsed.value.setup);
  if (!setup.ok) {
    const { field, message } = setup.error;
    return refuse("invalid", `setup: ${message}`, { field: field ? `setup.${field}` : "setup" });
  }
  const game = loader.create(setup.value);
  if (rulesVersion !== game.version) return unsupported("rulesVersion", rulesVersion, game.version);

  const source = chance === "random" ? random && { random } : chance;
  if (!source) {
    const message = "This match drew its chance from a Random: pass { random } to load it.";
    return refuse("random-required", message, { field: "chance" });
  }

  const history = replayActions(game, emptyHistory(game, source), actions);
  if (!history.ok) return history;
  if (revision < history.value.revision) {
    const message = `revision must be at least ${history.value.revision}, not ${revision}.`;
    return refuse("invalid", message, { field: "revision" });
  }
  return ok(settle(game, { ...history.value, revision }));
}

function unsupported(field: string, found: number, known: number) {
  const message = `${field} is ${found}, and this release reads ${known}.`;
  return refuse("unsupported-version", message, { field });
}

function replayActions(
  game: Game,
  history: History,
  entries: readonly unknown[],
): Result<History, LoadError> {
  for (const [index, input] of entries.entries()) {
    const entry = parseShape(schemas.entry, input, ["actions", index]);
    if (!entry.ok) return entry;
    const { actor, action, revision } = entry.value;
    if (revision !== undefined && revision <= history.revision) {
      const field = `actions[${index}].revision`;
      return refuse("invalid", `${field} must be above ${history.revision}.`, { field });
    }
    const next = record(game, history, actor, action, revision);
    if (!next.ok) {
      const field = `actions[${index}]`;
      return refuse("illegal-action", `${field}: ${next.error.message}`, { field });
    }
    history = next.value;
  }
  return ok(history);
}
