import { UnsupportedRoom } from "../room/records.js";
import { refuse } from "../room/refusals.js";

/** What a client is told of a {@link Fault}, whose own message may hold a secret. */
export const INTERNAL_ERROR = /* @__PURE__ */ refuse(
  "internal-error",
  "The server could not do that. Its log has the cause.",
);

/**
 * The app's own code has thrown. Unlike after a failure of the store, it is certain that nothing was
 * stored, and trying again is unlikely to help.
 */
export class Fault extends Error {
  readonly culprit: "the rules" | "a hook";

  constructor(culprit: Fault["culprit"], cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.culprit = culprit;
  }
}

/** A stored room that this host has set aside. It was logged then, and is not logged again. */
export class Unloadable extends Fault {
  /** Whether another host, with a newer release or other rulebooks, may be able to run it. */
  readonly isUnsupported: boolean;

  constructor(cause: unknown) {
    super("the rules", cause);
    this.isUnsupported = cause instanceof UnsupportedRoom;
  }
}

/** Runs the app's own code, and turns what it throws into a `Fault`. */
export function blaming<T>(culprit: Fault["culprit"], work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Fault(culprit, error);
  }
}
