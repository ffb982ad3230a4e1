/**
 * A change to plain JSON. A list holds the new value, or is empty where a key was removed. An object
 * holds a patch for each key or index that changed.
 */
export type Patch = readonly [unknown?] | { readonly [key: string]: Patch };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

/** `undefined` if the two are the same. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];

  let changes: Record<string, Patch> | undefined;
  if (Array.isArray(before) && Array.isArray(after)) {
    if (after.length < before.length) return [after];
    for (let index = 0; index < after.length; index++) {
      // Most items are unchanged, and a call for each would cost more than all the rest.
      if (before[index] === after[index] && after[index] !== undefined) continue;
      // In a list, JSON writes `null` for what is missing.
      const change = diff(before[index], (after[index] as unknown) ?? null);
      if (change) (changes ??= {})[index] = change;
    }
    return changes;
  }
  for (const key in after) {
    // A game may use a player's name as a key. This one cannot be assigned, so the whole object is sent.
    if (key === "__proto__")
      return JSON.stringify(before) === JSON.stringify(after) ? undefined : [after];
    const change = diff(before[key], after[key]);
    if (change) (changes ??= {})[key] = change;
  }
  for (const key in before) {
    if (key === "__proto__") return [after];
    if (!Object.hasOwn(after, key) && before[key] !== undefined) (changes ??= {})[key] = [];
  }
  return changes;
}

/** Changes nothing in place, and keeps every part that the patch does not touch. */
export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if (Array.isArray(patch)) return patch[0];
  const entries = new Map(Object.entries(before as Container));
  for (const [key, change] of Object.entries(patch as Record<string, Patch>)) {
    const value = patched(entries.get(key), change);
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
  }
  return Array.isArray(before) ? [...entries.values()] : Object.fromEntries(entries);
}
