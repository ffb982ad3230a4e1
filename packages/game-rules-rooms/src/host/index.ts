/**
 * Runs rooms on a server, over any transport that carries messages. Start with {@link createHost}.
 *
 * @module game-rules-rooms/host
 */
export { createHost, type Host, type HostStats } from "./host.js";
export { memoryStore } from "./memory-store.js";
export type {
  AllowRequest,
  BotRequest,
  HostOptions,
  Identity,
  Limits,
  OpeningRequest,
  Queue,
} from "./options.js";
export type { Inputs, Submitted } from "./room-copy.js";
export type { Found, Place, RoomStore, RoomWrite } from "./store.js";
