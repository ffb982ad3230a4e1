/**
 * A room, which is a match and its people, as a pure function; and the messages of its hosts and clients.
 * Most apps need only `game-rules-rooms/host` and `game-rules-rooms/client`.
 *
 * @module game-rules-rooms
 */
export type { RoomEvent } from "./room/events.js";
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
} from "./room/inputs.js";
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
} from "./protocol/messages.js";
export type { Notice, SentNotice } from "./room/notices.js";
export { parseClientMessage } from "./protocol/parse-message.js";
export type { Patch } from "./protocol/patch.js";
export { restoreRoom } from "./room/records.js";
export type { RoomCode } from "./room/refusals.js";
export { roomView, type RoomView, type SeatView } from "./room/room-view.js";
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
} from "./room/room.js";
export type { Clock, Connection, Ids } from "./room/services.js";
export { stepRoom, type RoomStep } from "./room/step.js";
export { nextDuty, nextTimeout, type Duty } from "./room/time.js";
