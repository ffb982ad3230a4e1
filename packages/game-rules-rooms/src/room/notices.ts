import { eventsSince, type Match, type Viewer } from "game-rules-core";
import { range } from "game-rules-core/kit";
import { entriesAfter, withEntry } from "./recent.js";
import type { NoticeType, Room } from "./room.js";

const KEPT = 100;

/** Something that happened to a person, or to the room. `describeNotice` puts it into words. */
export interface Notice {
  /** Counts the room's notices from 1. */
  readonly number: number;
  /** What happened. */
  readonly type: NoticeType;
  /** To whom, or by whom; `null` if it is about the whole room. */
  readonly name: string | null;
  /** When, by the host's clock. */
  readonly at: number;
  /** In which of the room's matches, from 1. A lobby counts to the match that follows it. */
  readonly match: number;
  /** How many of that match's events, as the client has them, came before it. */
  readonly eventIndex: number;
}

/** A {@link Notice} as it is sent. Its place is counted from the end, since a client may lack the earliest events. */
export interface SentNotice extends Omit<Notice, "eventIndex"> {
  /** How many of the viewer's events have come since; left out if it came before them all. */
  readonly eventsSince?: number | undefined;
}

export function withNotice(room: Room, type: NoticeType, name: string | null, at: number): Room {
  const { match } = room;
  const notice = { type, name, at, match: match ? room.matches : room.matches + 1 };
  const place = match && { step: match.revision, seen: eventCounts(room, match) };
  return { ...room, notices: withEntry(room.notices, { ...notice, ...place }, KEPT) };
}

/** It ignores rules that throw, so that people can still leave. The error is logged when the events are sent. */
function eventCounts(room: Room, match: Match): number[] | undefined {
  const viewers: Viewer[] = [...range(match.game.seats), "spectator"];
  try {
    return viewers.map((viewer) => eventCount(room, match, viewer));
  } catch {
    return undefined;
  }
}

const ownCount = (seen: readonly number[], viewer: Viewer) =>
  seen.at(viewer === "spectator" ? -1 : viewer) ?? 0;

/** How many events a viewer has had. It counts on from the latest notice, and not from the start. */
function eventCount({ notices = {}, matches }: Room, match: Match, viewer: Viewer): number {
  const latest = Object.values(notices)
    .reverse()
    .find(({ match, seen }) => match === matches && seen);
  return (
    ownCount(latest?.seen ?? [], viewer) + eventsSince(match, latest?.step ?? 0, viewer).length
  );
}

/**
 * The notices that a viewer lacks, each placed among that viewer's own events.
 *
 * @param viewer - `undefined` to put them after all the events, without asking the rules.
 */
export function noticesAfter(room: Room, known: Room["notices"], viewer?: Viewer): SentNotice[] {
  const { match, matches } = room;
  let count: number | undefined;
  return entriesAfter(room.notices, known).map(({ step, seen, ...notice }) => {
    if (!match || notice.match !== matches || step === undefined) return notice;
    if (!seen || viewer === undefined) return { ...notice, eventsSince: 0 };
    count ??= eventCount(room, match, viewer);
    return { ...notice, eventsSince: count - ownCount(seen, viewer) };
  });
}
