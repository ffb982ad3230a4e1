/**
 * Freezes data that many states or games share, so that one careless caller cannot spoil them all.
 *
 * @example
 * ```ts
 * import { deepFreeze } from "game-rules-core/kit";
 *
 * const choices = deepFreeze([{ type: "roll" }, { type: "hold" }]);
 * ```
 */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
