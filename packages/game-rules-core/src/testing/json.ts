import { isRecord } from "../kit/guards.js";

export const toJson = (value: unknown) => JSON.stringify(value) as string | undefined;

/** A value as JSON, cut short to fit a line or two. */
export function show(value: unknown): string {
  const text = toJson(value) ?? "undefined";
  return text.length > 140 ? `${text.slice(0, 140)}...` : text;
}

export const throughJson = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

/** An unfrozen copy. It keeps what JSON would lose, so that the law on JSON can still find it. */
export function copy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copy) as T;
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])) as T;
}

/** A value, or something within it. */
export interface Part {
  /** Such as `.dice[0]`; empty for the whole. */
  readonly path: string;
  readonly value: unknown;
  /** What another whole has in this part's place. */
  readonly read: (other: unknown) => unknown;
  /** The whole, with something else in this part's place. */
  readonly replace: (other: unknown) => unknown;
}

export function partsOf(whole: unknown): Part[] {
  const parts: Part[] = [];
  function visit(part: Part): void {
    parts.push(part);
    const { path, value, read, replace } = part;
    if (typeof value !== "object" || value === null) return;
    for (const [key, item] of Object.entries(value)) {
      visit({
        path: Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`,
        value: item,
        read: (other) => (read(other) as Record<string, unknown> | null | undefined)?.[key],
        replace: (other) =>
          replace(Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: other })),
      });
    }
  }
  visit({ path: "", value: whole, read: (other) => other, replace: (other) => other });
  return parts;
}

/** Text that is the same for values that differ only in the order of their lists and keys. */
export function inAnyOrder(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inAnyOrder).sort().join()}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${key}:${inAnyOrder(item)}`);
  return `{${entries.sort().join()}}`;
}
