import { catchUp, revisionOf, type Match, type Rulebook, type Seat } from "game-rules-core";
import { isRecord } from "game-rules-core/kit";
import type { Cursor, HostMessage, Scene, SceneMatch } from "../messages.js";
import { diff } from "../patch.js";
import { roomView } from "../room-view.js";
import { seatOf, type Room } from "../room.js";

/** A client that is further behind gets the latest events alone. Its view is whole all the same. */
const MAX_REVISIONS_TOLD = 2000;
const MAX_EVENTS_TOLD = 10_000;

type News = Pick<HostMessage, "patch" | "setup" | "events" | "now">;

/** Remembers what one connection has been told. All that it says is made from that viewer's own view. */
export class Feed {
  readonly #person: string;
  readonly #rulebooks: readonly Rulebook[];
  #cursor: Cursor | undefined;
  #scene: Scene | undefined;

  constructor(person: string, since: Cursor | undefined, rulebooks: readonly Rulebook[]) {
    this.#person = person;
    this.#cursor = since;
    this.#rulebooks = rulebooks;
  }

  /** `undefined` if this viewer has nothing new to see. */
  news(room: Room, now: number): News | undefined {
    const seat = seatOf(room, this.#person);
    const told = room.match && this.#tell(room.match, room.matches, seat);
    const scene = { room: roomView(room, this.#rulebooks), seat, match: told?.match ?? null };
    const patch = diff(this.#scene, scene);
    this.#scene = scene;
    const timed = room.turnSeconds !== null;
    return (
      patch && { patch, setup: told?.setup, events: told?.events, now: timed ? now : undefined }
    );
  }

  #tell(match: Match, number: number, seat: Seat | null): News & { match: SceneMatch } {
    const viewer = seat ?? "spectator";
    const revision = revisionOf(match, viewer);
    const cursor = this.#cursor;
    const known = cursor?.match === number && cursor.seat === seat && cursor.revision <= revision;
    const last = this.#scene?.match;
    if (known && last && cursor.revision === revision) return { match: last };
    this.#cursor = { match: number, seat, revision };

    const since = Math.max(known ? cursor.revision : 0, revision - MAX_REVISIONS_TOLD);
    const { view, events } = catchUp(match, since, viewer);
    const { setup } = match.game;
    return {
      match: { number, revision, turn: match.turn, ...withoutSetup(view, setup) },
      setup: known ? undefined : setup,
      events: events.length > 0 ? events.slice(-MAX_EVENTS_TOLD) : undefined,
    };
  }
}

function withoutSetup(view: unknown, setup: unknown): Pick<SceneMatch, "view" | "setupKeys"> {
  if (!isRecord(view) || !isRecord(setup)) return { view, setupKeys: [] };
  const setupKeys = Object.keys(view).filter((key) => view[key] === setup);
  const rest = { ...view };
  // JSON leaves these out, and unlike `delete` this keeps the object quick to compare.
  for (const key of setupKeys) rest[key] = undefined;
  return { view: rest, setupKeys };
}
