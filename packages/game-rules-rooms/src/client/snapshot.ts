import type {
  EventOf,
  Game,
  MatchRefusal,
  OutcomeOf,
  Refusal,
  RefusalOf,
  Rulebook,
  Seat,
  ViewOf,
} from "game-rules-core";
import type { ChatMessage, HostMessage, Scene } from "../protocol/messages.js";
import type { Notice } from "../room/notices.js";
import type { RoomCode } from "../room/refusals.js";
import type { RoomView } from "../room/room-view.js";

/** The types of the rulebooks that a client may meet, each under its `name`. */
export type Rulebooks = Readonly<Record<string, Rulebook>>;

/** A match as this client may know it. */
export interface MatchSnapshot<G extends Game = Game, Name = string> {
  /** The rulebook's name. Check it to tell one game's view from another's. */
  readonly game: Name;
  /** Which of the room's matches, from 1. */
  readonly number: number;
  /** The viewer's own. */
  readonly revision: number;
  /** The game's set-up. */
  readonly setup: G["setup"];
  /** Who acts next, or how it ended. */
  readonly turn: ReturnType<G["turn"]>;
  /** The position. */
  readonly view: ViewOf<G>;
  /** What has happened in this match, in order. */
  readonly events: readonly EventOf<G>[];
}

/** A {@link MatchSnapshot} of any of these games. */
export type MatchIn<Books extends Rulebooks> = {
  [Name in keyof Books]: MatchSnapshot<ReturnType<Books[Name]["create"]>, Name>;
}[keyof Books];

/** All that a player can do in a game, including actions such as resigning that are never listed. */
type PlayersAction<G extends Game> =
  unknown extends OutcomeOf<G>
    ? Parameters<G["apply"]>[2]
    : Exclude<Parameters<G["apply"]>[2], OutcomeOf<G>>;

/** A player's action in any of these games. */
export type ActionIn<Books extends Rulebooks> = {
  [Name in keyof Books]: PlayersAction<ReturnType<Books[Name]["create"]>>;
}[keyof Books];

/** The codes with which a room, or any of these games, can refuse. */
export type CodeIn<Books extends Rulebooks> =
  | RoomCode
  | MatchRefusal["code"]
  | "malformed-action"
  | { [Name in keyof Books]: RefusalOf<ReturnType<Books[Name]["create"]>>["code"] }[keyof Books];

/**
 * How a client stands with its host. It is `"offline"` after losing or failing to make a connection,
 * and keeps trying; and `"closed"` while it is in no room.
 */
export type Status = "closed" | "connecting" | "online" | "offline";

/** All that a client knows, as plain JSON. It is a new object whenever anything changes. */
export interface Snapshot<Books extends Rulebooks = Rulebooks, Code extends string = string> {
  /** The connection. While it is lost, the rest is the last that was heard. */
  readonly status: Status;
  /** Why the client was turned away, such as `unauthorized`; or, while it is offline, why it cannot connect. */
  readonly error: Refusal<Code> | null;
  /** Whether a command waits for its answer. */
  readonly busy: boolean;
  /** The room, with its deadlines by this client's own clock. */
  readonly room: RoomView | null;
  /** `null` while watching. */
  readonly seat: Seat | null;
  /** The seat's secret. `enter` takes it on another device. A signed-in person has none. */
  readonly token: string | null;
  /** `null` in the lobby. */
  readonly match: MatchIn<Books> | null;
  /** Who joined, left, ran out of time and so on, the latest last. `logLines` puts them among the events. */
  readonly notices: readonly Notice[];
  /** What has been said, the latest last. */
  readonly chat: readonly ChatMessage[];
  /** Whether the opener has removed this person. */
  readonly removed: boolean;
  /** Whether this watcher has asked for a seat in the next game. */
  readonly wantsSeat: boolean;
}

export const CLOSED: Snapshot = {
  status: "closed",
  error: null,
  busy: false,
  room: null,
  seat: null,
  token: null,
  match: null,
  notices: [],
  chat: [],
  removed: false,
  wantsSeat: false,
};

/** How many notices, and lines of chat, a client keeps. */
const KEPT = 1000;

/** The match after a message, with the set-up back in its view. */
export function matchAfter(
  { room, match }: Scene,
  before: MatchSnapshot | null,
  { setup: newSetup, events = [] }: HostMessage,
): MatchSnapshot | null {
  if (!match) return null;
  const { setupKeys, ...rest } = match;
  const goesOn = newSetup === undefined ? before : null;
  if (goesOn?.revision === match.revision) return goesOn;
  const setup = goesOn ? goesOn.setup : newSetup;
  const view = setupKeys.reduce((view, key) => ({ ...(view as object), [key]: setup }), match.view);
  return { ...rest, game: room.game, setup, view, events: [...(goesOn?.events ?? []), ...events] };
}

/** A host sends the latest ones again on each connection, and those replace what the client has of them. */
export function withNews<Entry extends { number: number }>(
  old: readonly Entry[],
  news: readonly Entry[] | undefined,
): readonly Entry[] {
  return news
    ? [...old.filter(({ number }) => number < news[0].number), ...news].slice(-KEPT)
    : old;
}

/** A message's notices, each with its place among the events that this client has. */
export const noticesIn = ({ notices }: HostMessage, match: MatchSnapshot | null) =>
  notices?.map(({ eventsSince = Infinity, ...notice }) => ({
    ...notice,
    eventIndex: Math.max((match?.events.length ?? 0) - eventsSince, 0),
  }));

/** @param lead - How far this client's clock is ahead of the host's. */
export const withOwnDeadlines = (room: RoomView, lead: number): RoomView => ({
  ...room,
  vote: room.vote && { ...room.vote, deadline: room.vote.deadline + lead },
  nextOpener: room.nextOpener && { ...room.nextOpener, at: room.nextOpener.at + lead },
  seats: room.seats.map((seat) =>
    seat.deadline === null ? seat : { ...seat, deadline: seat.deadline + lead },
  ),
});
