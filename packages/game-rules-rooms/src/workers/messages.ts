import type { BotRequest } from "../host/options.js";

/** The variable that gives a bot's process its heap limit, and so tells it that it is one. */
export const HEAP_VARIABLE = "GAME_RULES_BOT_HEAP_MB";

/** A bot cannot await, so its process asks for a {@link Detail} on a pipe that it can read synchronously. */
export const DETAILS_FD = 4;

/** What takes work to make, and so is sent only to a bot that asks. Request and reply are a line each. */
export type Detail = "legalActions" | "recall";

export type Question = Pick<BotRequest, "game" | "level" | "seat" | "view">;

export type FromProcess =
  | { readonly type: "ready" }
  | { readonly type: "action"; readonly action: unknown }
  | { readonly type: "failure"; readonly message: string };
