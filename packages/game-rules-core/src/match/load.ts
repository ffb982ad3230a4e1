import * as z from "zod/mini";
import type { Game } from "../contract/game.js";
import { ACTIONS_PER_CHECKPOINT, pack } from "./checkpoints.js";
import { emptyHistory, MAX_ACTIONS, recordAgain, type History } from "./history.js";
import { describe } from "../kit/describe.js";
import { boundedList, parseShape } from "../kit/shape.js";
import type { GameLoader } from "../contract/loader.js";
import { matchOf, playChance, type Match } from "./match.js";
import { secureRandom, type Random } from "../contract/random.js";
import { ok, refuse, type Failure, type ParseError, type Result } from "../contract/result.js";

const NEWEST_FORMAT = 2;

/** Half of the largest safe integer, so that a match which loads can go on without overflowing. */
const MAX_REVISION = 2 ** 52;

/** Why a saved match did not load. */
export type LoadError = ParseError<
  "invalid" | "wrong-game" | "unsupported-version" | "illegal-action"
>;

/** The options of {@link loadMatch}. */
export interface LoadOptions {
  /**
   * The source of chance from here on, unless the match is seeded or manual.
   *
   * @defaultValue The platform's cryptographic generator.
   */
  readonly random?: Random | undefined;
}

function buildSchemas() {
  const revision = z.int().check(z.gte(0), z.lte(MAX_REVISION));
  const viewerRevisions = z.optional(z.array(revision));
  return {
    header: z.object({ format: z.int() }),
    document: z.strictObject({
      format: z.int(),
      game: z.string(),
      rulesVersion: z.int(),
      setup: z.unknown(),
      chance: z.union([z.enum(["manual", "random"]), z.strictObject({ seed: z.int() })], {
        error: 'expected "manual", "random" or { seed } with a whole number',
      }),
      revision,
      viewerRevisions,
      actions: boundedList(z.unknown(), MAX_ACTIONS),
    }),
    entry: z.strictObject({
      actor: z.union([z.int(), z.literal("chance")], { error: 'expected a seat or "chance"' }),
      action: z.unknown(),
      revision: z.optional(revision),
      viewerRevisions,
    }),
  };
}

// Marked pure, so that a bundler drops zod from an app that never loads a match.
const schemas = /* @__PURE__ */ buildSchemas();

/**
 * Loads a saved match, checking every action by replaying it. Each game also has a function of its
 * own, such as `loadGooseMatch`, which leaves its rulebook's bots out of your bundle.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @param loader - A game's rulebook, or just its `{ name, parseSetup, create }`.
 * @example
 * ```ts
 * import { createGhostDoor, loadMatch, saveMatch, startMatch } from "ghost-door";
 * import { ghostDoor } from "ghost-door/rulebook";
 *
 * const saved = saveMatch(startMatch(createGhostDoor()));
 * console.log(loadMatch(saved, ghostDoor).ok); // true
 * ```
 */
export function loadMatch<G extends Game>(
  saved: unknown,
  loader: GameLoader<G>,
  { random = secureRandom() }: LoadOptions = {},
): Result<Match<G>, LoadError> {
  // A later format may look like anything, so its version is read first and alone.
  const header = parseShape(schemas.header, saved);
  if (!header.ok) return header;
  const { format } = header.value;
  if (format < 1 || format > NEWEST_FORMAT) return unsupported("format", format, NEWEST_FORMAT);

  const parsed = parseShape(schemas.document, saved);
  if (!parsed.ok) return unreadable(parsed.error);
  const { game: name, rulesVersion, chance, revision, viewerRevisions, actions } = parsed.value;
  if (name !== loader.name) {
    const message = `game must be ${describe(loader.name)}, not ${describe(name)}.`;
    return refuse("wrong-game", message, { field: "game" });
  }

  const rules = loader.earlier?.[rulesVersion] ?? loader;
  const setup = rules.parseSetup(parsed.value.setup);
  if (!setup.ok) {
    const { field, message } = setup.error;
    const within = { field: field ? `setup.${field}` : "setup", message: `setup: ${message}` };
    return unreadable({ ...setup.error, ...within });
  }
  const game = rules.create(setup.value);
  if (rulesVersion !== game.version) return unsupported("rulesVersion", rulesVersion, game.version);

  const source = chance === "random" ? { random } : chance;
  const history = replayActions(game, emptyHistory(game, source), actions);
  if (!history.ok) return history;
  if (revision < history.value.revision) {
    const message = `revision must be at least ${history.value.revision}, not ${revision}.`;
    return refuse("invalid", message, { field: "revision" });
  }
  return (
    refuseViewerRevisions(game, viewerRevisions, "viewerRevisions") ??
    ok(matchOf(game, playChance(game, { ...history.value, revision, viewerRevisions })))
  );
}

function unsupported(field: string, found: number, known: number) {
  const message = `${field} is ${found}, and this release reads ${known}.`;
  return refuse("unsupported-version", message, { field });
}

/** Nobody types a saved match, so an unknown key means that a later release wrote it, and is no typo. */
function unreadable({ field, message, unknownKey }: ParseError): Failure<LoadError> {
  if (!unknownKey) return refuse("invalid", message, { field });
  const later = `${field} is not known to this release, so a later one saved this match.`;
  return refuse("unsupported-version", later, { field });
}

function refuseViewerRevisions(game: Game, revisions: number[] | undefined, field: string) {
  if (!revisions || revisions.length === game.seats + 1) return undefined;
  return refuse("invalid", `${field} must be a list of ${game.seats + 1}.`, { field });
}

function replayActions(
  game: Game,
  history: History,
  entries: readonly unknown[],
): Result<History, LoadError> {
  for (const [index, input] of entries.entries()) {
    if (index > 0 && index % ACTIONS_PER_CHECKPOINT === 0) history = pack(game, history);
    const entry = parseShape(schemas.entry, input, ["actions", index]);
    if (!entry.ok) return unreadable(entry.error);
    const { revision, viewerRevisions } = entry.value;
    if (revision !== undefined && revision <= history.revision) {
      const field = `actions[${index}].revision`;
      return refuse("invalid", `${field} must be above ${history.revision}.`, { field });
    }
    const misfit =
      viewerRevisions &&
      refuseViewerRevisions(game, viewerRevisions, `actions[${index}].viewerRevisions`);
    if (misfit) return misfit;
    const next = recordAgain(game, history, entry.value);
    if (!next.ok) {
      const field = `actions[${index}]`;
      return refuse("illegal-action", `${field}: ${next.error.message}`, { field });
    }
    history = next.value;
  }
  return ok(history);
}
