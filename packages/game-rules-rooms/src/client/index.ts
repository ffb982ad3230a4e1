/**
 * A player's side of a room, for any framework or none. Start with {@link createClient}.
 *
 * @module game-rules-rooms/client
 */
export { createClient } from "./client.js";
export type {
  ActionIn,
  CodeIn,
  MatchIn,
  MatchSnapshot,
  Rulebooks,
  Snapshot,
  Status,
} from "./snapshot.js";
export { describeNotice, logLines, type NoticePhrases } from "./story.js";
export type { Answer, Client, ClientOptions, TokenStorage } from "./types.js";
