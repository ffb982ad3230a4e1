import { refuse as refuseAnyhow, type Failure, type Refusal } from "game-rules-core";

/** Why a room, its host or the client refused. A release may add codes, so write a default branch. */
export type RoomCode =
  // Getting in
  | "no-such-room"
  | "unknown-game"
  | "unknown-queue"
  | "unauthorized"
  | "invalid"
  | "too-many-rooms"
  | "room-exists"
  | "room-crowded"
  // The lobby
  | "name-taken"
  | "already-seated"
  | "removed"
  | "room-locked"
  | "room-full"
  | "already-started"
  | "not-the-opener"
  | "no-such-player"
  | "too-few-players"
  // Play
  | "no-seat"
  | "not-started"
  | "not-over"
  | "already-playing"
  | "has-left"
  | "too-late"
  | "too-many-moves"
  | "halted"
  | "stale-revision"
  // Chat and the directory
  | "no-chat"
  | "too-chatty"
  | "no-directory"
  | "not-signed-in"
  // The host and the connection
  | "room-busy"
  | "internal-error"
  | "closed"
  | "offline"
  | "malformed-message"
  | "message-too-large"
  | "unsupported-protocol";

/** The core's `refuse`, typed so that it takes only the codes above. */
export const refuse: (code: RoomCode, message: string) => Failure<Refusal<RoomCode>> = refuseAnyhow;

export const NO_ROOM = /* @__PURE__ */ refuse(
  "no-such-room",
  "There is no such room, or it has expired.",
);
