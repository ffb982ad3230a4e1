/**
 * Runs rooms on a server, over any transport that carries messages. Start with {@link createHost}.
 *
 * @module game-rules-rooms/host
 */
export type { Inputs, Submitted } from "./cached-room.js";
export { createHost, type Host } from "./host.js";
export { memoryStore } from "./memory-store.js";
export type { BotRequest, HostOptions, Limits } from "./options.js";
export type { RoomStore, RoomWrite } from "./store.js";
