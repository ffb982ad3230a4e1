import type { BotRequest } from "../host/options.js";

/** What a thread is started with. */
export interface ThreadData {
  /** Set to 1 once the legal actions that it asked for are on the port. */
  readonly legalActionsSent: Int32Array;
}

export type Question = Pick<BotRequest, "game" | "level" | "seat" | "view">;

export type FromThread =
  | { readonly type: "ready" }
  | { readonly type: "legalActions" }
  | { readonly type: "action"; readonly action: unknown }
  | { readonly type: "failure"; readonly message: string };
