import { within } from "./guards.js";

/** A schema's path to a fault, as a `field`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path.reduce<string>(
    (field, key) => (typeof key === "number" ? `${field}[${key}]` : within(field, String(key))),
    "",
  );
}
