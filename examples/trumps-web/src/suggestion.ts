// What the page and the server agree on.
import * as z from "zod/mini";

export const SUGGESTIONS_PATH = "suggestions";
export const MAX_SUGGESTION_LENGTH = 500;
export const SUGGESTION_SUBJECT = "A theme for Trumps";
export const FATE_UNKNOWN = "We cannot tell if your idea got through. Please try again.";

/** The built page says "mailto" in this tag, and the server changes that as it serves the page. */
export const suggestionsTag = (route: "mailto" | "server") =>
  `<meta name="suggestions" content="${route}"`;

export const Answer = z.union([
  z.object({ delivered: z.enum(["mail", "outbox"]) }),
  // The mail server is slow. The same request, sent again, tells how it is going.
  z.object({ pending: z.literal(true) }),
  z.object({ error: z.string() }),
]);
export type Answer = z.infer<typeof Answer>;
