import {
  catchUp,
  eventsSince,
  revisionOf,
  viewOf,
  type Game,
  type Match,
  type Seat,
} from "game-rules-core";
import { isRecord } from "game-rules-core/kit";
import type { Cursor, HostMessage, Scene, SceneMatch } from "../protocol/messages.js";
import { noticesAfter } from "../room/notices.js";
import { diff } from "../protocol/patch.js";
import { entriesAfter } from "../room/recent.js";
import { roomView, type RoomView } from "../room/room-view.js";
import type { Room } from "../room/room.js";
import type { Settings } from "./settings.js";

/** A client that is further behind gets the latest events alone. Its view is whole all the same. */
const MAX_REVISIONS_TOLD = 2000;
const MAX_EVENTS_TOLD = 10_000;

/** All that one seat, or a watcher, has been told of one version of a room. */
export interface Told extends Pick<Room, "version" | "notices" | "said"> {
  readonly scene: Scene;
  /** The match's own revision. */
  readonly step: number;
  /** The match's game. It is replaced when a person's name is erased from its set-up. */
  readonly game: Game | undefined;
}

/** How a connection gets from what it had been told to `told`. */
export interface Update {
  readonly told: Told;
  /** Members of a JSON object, without its braces; empty if there is nothing new to see. */
  readonly fields: string;
}

/**
 * Works out what one room's connections are told, from each viewer's own view alone. Connections that
 * have been told the same, as watchers have, share the work and the text.
 */
export class Feed {
  readonly #settings: Settings;
  readonly #latest = new Map<Seat | null, Told>();
  /** For the room's present version, by what was told before. */
  readonly #updates = new Map<Told, Update>();
  #room: Room | undefined;
  #roomView: RoomView | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /**
   * Throws what the game's views throw.
   *
   * @param since - What the client had before this connection, if nothing has been told on it.
   */
  update(room: Room, seat: Seat | null, before: Told | undefined, since?: Cursor): Update {
    const view = this.#viewOf(room);
    let told = this.#latest.get(seat);
    if (told?.version !== room.version) {
      const last = told?.game === room.match?.game ? told?.scene.match : null;
      const match = room.match && sceneMatch(room.match, room.matches, seat, last);
      this.#latest.set(seat, (told = toldOf(room, { room: view, seat, match })));
    }
    const shared = before && this.#updates.get(before);
    if (shared?.told === told) return shared;

    const news = room.match && matchNews(room.match, told.scene, before, since);
    // Another seat has other events, so all the notices must be placed among them again.
    const known = before?.scene.seat === seat ? before.notices : undefined;
    const notices = unlessEmpty(noticesAfter(room, known, seat ?? "spectator"));
    const update = this.#write(room, told, before, { ...news, notices });
    if (before) this.#updates.set(before, update);
    return update;
  }

  /** For a game whose views throw: it sends the changes to the room, and leaves the match as it was last seen. */
  updateRoomAlone(room: Room, seat: Seat | null, before: Told | undefined): Update {
    const match = room.matches === before?.scene.match?.number ? before.scene.match : null;
    const told = toldOf(room, { room: this.#viewOf(room), seat, match });
    const notices = unlessEmpty(noticesAfter(room, before?.notices));
    return this.#write(room, { ...told, step: before?.step ?? 0 }, before, { notices });
  }

  #viewOf(room: Room): RoomView {
    if (room === this.#room && this.#roomView) return this.#roomView;
    this.#room = room;
    this.#updates.clear();
    const view = roomView(room, this.#settings.rulebooks);
    // If it keeps its identity, no viewer's scene has to compare it again.
    return (this.#roomView = diff(this.#roomView, view) ? view : (this.#roomView ?? view));
  }

  #write(room: Room, told: Told, before: Told | undefined, news: Partial<HostMessage>): Update {
    const patch = diff(before?.scene, told.scene);
    const chat = unlessEmpty(
      entriesAfter(room.said, before?.said).map(({ person, ...line }) => line),
    );
    const { turnSeconds, awaySeconds, vote, nextOpener } = told.scene.room;
    const timed = (turnSeconds ?? awaySeconds ?? vote ?? nextOpener) !== null;
    const now = patch && timed ? this.#settings.clock.now() : undefined;
    return { told, fields: JSON.stringify({ patch, ...news, chat, now }).slice(1, -1) };
  }
}

const unlessEmpty = <Item>(list: readonly Item[]) => (list.length > 0 ? list : undefined);

function toldOf({ version, notices, said, match }: Room, scene: Scene): Told {
  return { version, notices, said, scene, step: match?.revision ?? 0, game: match?.game };
}

function sceneMatch(match: Match, number: number, seat: Seat | null, last?: SceneMatch | null) {
  const viewer = seat ?? "spectator";
  const revision = revisionOf(match, viewer);
  if (last?.number === number && last.revision === revision) return last;
  const { view, setupKeys } = withoutSetup(viewOf(match, viewer), match.game.setup);
  return { number, revision, turn: match.turn, view, setupKeys };
}

function withoutSetup(view: unknown, setup: unknown): Pick<SceneMatch, "view" | "setupKeys"> {
  if (!isRecord(view) || !isRecord(setup)) return { view, setupKeys: [] };
  const setupKeys = Object.keys(view).filter((key) => view[key] === setup);
  const rest = { ...view };
  // JSON leaves these out, and unlike `delete` this keeps the object quick to compare.
  for (const key of setupKeys) rest[key] = undefined;
  return { view: rest, setupKeys };
}

/** The events that a client lacks. If it has another match's or another seat's, they start afresh. */
function matchNews(
  match: Match,
  scene: Scene,
  before: Told | undefined,
  since: Cursor | undefined,
) {
  const { number, revision } = scene.match ?? { number: 0, revision: 0 };
  const viewer = scene.seat ?? "spectator";
  const had = before?.scene.match;
  if (before && had?.number === number && before.scene.seat === scene.seat) {
    const events = had.revision === revision ? [] : eventsSince(match, before.step, viewer);
    return { setup: undefined, events: unlessEmpty(events.slice(-MAX_EVENTS_TOLD)) };
  }
  const cursor = before ? undefined : since;
  const known =
    cursor?.match === number && cursor.seat === scene.seat && cursor.revision <= revision;
  const from = Math.max(known ? cursor.revision : 0, revision - MAX_REVISIONS_TOLD);
  const events = catchUp(match, from, viewer).events.slice(-MAX_EVENTS_TOLD);
  return { setup: known ? undefined : match.game.setup, events: unlessEmpty(events) };
}
