/**
 * A room, which is people round a match, as a pure function; and the messages of its hosts and clients.
 * Most apps need only `game-rules-rooms/host` and `game-rules-rooms/client`.
 *
 * @module game-rules-rooms
 */
export { nextDuty, type Duty } from "./clocks.js";
export type { RoomEvent } from "./events.js";
export type {
  Command,
  Founding,
  Opening,
  Outage,
  Position,
  RoomInput,
  RoomSettings,
  Sender,
  SettingsChange,
} from "./inputs.js";
export type {
  ChatMessage,
  ClientMessage,
  Cursor,
  Greeting,
  HostMessage,
  Query,
  QuickMatch,
  Request,
  RoomPage,
  RoomSummary,
  Scene,
  SceneMatch,
} from "./messages.js";
export type { Notice, SentNotice } from "./notices.js";
export { parseClientMessage } from "./parse-message.js";
export type { Patch } from "./patch.js";
export { restoreRoom } from "./records.js";
export type { RoomCode } from "./refusals.js";
export { roomView, type RoomView, type SeatView } from "./room-view.js";
export type {
  Absence,
  Halt,
  Member,
  NoticeType,
  RematchRule,
  Room,
  RoomContext,
  RoomFacts,
  RoomPhase,
} from "./room.js";
export type { Clock, Connection, Ids } from "./services.js";
export { stepRoom, type RoomStep } from "./step.js";
export { nextTimeout } from "./timeouts.js";
