/** JSON has no -0, so a number that is to be saved must not be one. Adding 0 changes only -0. */
export const withoutMinusZero = (number: number) => number + 0;

/** A copy that shares nothing with the original, and has no -0 and no key that is `undefined`. */
export function copyJson<T>(value: T): T {
  if (!isObject(value)) return value === 0 ? (0 as T) : value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  // An action that was parsed by a schema may hold a Date, which JSON stores as text.
  if (typeof value.toJSON === "function") return (value.toJSON as () => T)();
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
    else copy[key] = copyJson(copy[key]);
  }
  return copy as T;
}

/**
 * Deep equality, ignoring the order of keys. It descends only as far as `known` does, so `other` may be
 * untrusted, however deep or circular it is.
 */
export function sameJson(known: unknown, other: unknown): boolean {
  if (known === other) return true;
  if (!isObject(known) || !isObject(other)) return false;
  if (Array.isArray(known) !== Array.isArray(other)) return false;
  if (Array.isArray(known)) {
    return known.length === other.length && known.every((item, at) => sameJson(item, other[at]));
  }
  const keys = Object.keys(known);
  return (
    keys.every((key) => key in other && sameJson(known[key], other[key])) &&
    keys.length === Object.keys(other).length
  );
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
