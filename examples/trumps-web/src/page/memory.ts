// All that the page keeps in local and session storage. The form's version is in each key, so a release
// that changes a form takes a new key and reads the old one. test/fixtures/storage-*.json pin the forms.
import { WebStorageError, type WebStorage } from "nullables/browser";
import * as z from "zod/mini";
import { FIRST_THEME, keysOf, lengths, levels, MAX_NAME_LENGTH, schemes } from "./choices.js";

const Level = z.enum(keysOf(levels));

// Each has a fallback of its own, so that one bad field does not lose the others.
const Preferences = z.object({
  theme: z.catch(z.string(), FIRST_THEME),
  level: z.catch(Level, "easy"),
  length: z.catch(z.enum(keysOf(lengths)), "whole"),
  scheme: z.catch(z.nullable(z.enum(keysOf(schemes))), null),
  muted: z.catch(z.boolean(), false),
});
export type Preferences = z.infer<typeof Preferences>;
export const defaultPreferences: Preferences = Preferences.parse({});

const Score = z.number().check(z.gte(0));

/** One stored value. Where storage is blocked, full or holds rubbish, the value is just absent. */
function slot<Value>(storage: WebStorage, name: string, schema: z.ZodMiniType<Value>) {
  const key = `trumps.v1.${name}`;
  const clear = () => void orNothing(() => storage.remove(key));
  return {
    clear,
    read: () => orNothing(() => schema.safeParse(JSON.parse(storage.get(key) ?? "")).data),
    /** Returns whether the value was stored. */
    write: (value: Value) =>
      orNothing(() => (storage.set(key, JSON.stringify(value)), true)) ?? false,
  };
}

function orNothing<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch (error) {
    if (error instanceof WebStorageError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function openMemory(local: WebStorage, session: WebStorage) {
  return {
    /** Hears other tabs. */
    onChange: (handler: () => void) => local.onChange(handler),
    preferences: slot(local, "preferences", Preferences),
    bestScores: slot(local, "best-scores", z.array(z.tuple([z.string(), Score]))),
    name: slot(
      session,
      "name",
      z.string().check(
        z.trim(),
        z.minLength(1),
        z.refine((name) => [...name].length <= MAX_NAME_LENGTH),
      ),
    ),
    /** Where earlier releases kept a family's one deck. The shelf takes it from there. */
    oldDecks: [session, local].map((storage) => slot(storage, "own-theme", z.unknown())),
    /** The deck that is open in the editor. A phone may reload the page after taking a photo. */
    editing: slot(session, "editing", z.string()),
    duel: slot(
      session,
      "duel",
      z.object({
        level: Level,
        showing: z.boolean(),
        scoreToBeat: Score,
        left: z.optional(z.boolean()),
        deck: z.optional(z.string()),
        match: z.unknown(),
      }),
    ),
  };
}
export type Memory = ReturnType<typeof openMemory>;
