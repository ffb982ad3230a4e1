import type { Notice } from "../room/notices.js";
import type { NoticeType } from "../room/room.js";
import type { MatchSnapshot } from "./snapshot.js";

/** Words for each type of notice. `name` is empty where a notice is about the whole room. */
export type NoticePhrases = Readonly<Record<NoticeType, (name: string) => string>>;

const english: NoticePhrases = {
  joined: (name) => `${name} joined.`,
  left: (name) => `${name} left.`,
  gone: (name) => `${name} has been away too long.`,
  returned: (name) => `${name} is back.`,
  removed: (name) => `${name} was removed from the room.`,
  unseated: (name) => `${name} has no seat in the next game.`,
  timedOut: (name) => `${name} ran out of time.`,
  botMoved: (name) => `A bot moves for ${name}.`,
  leads: (name) => `${name} is in charge of the room.`,
  reopened: (name) => (name ? `${name} reopened the room.` : "Too few are left for a rematch."),
  locked: (name) => `${name} locked the room.`,
  unlocked: (name) => `${name} unlocked the room.`,
  declined: (name) => `${name} does not want a rematch.`,
  noRematch: () => "There is no rematch.",
  abandoned: () => "The game was abandoned.",
  outage: () => "The server was down, so the turn has more time.",
  halted: () => "This game cannot go on.",
};

/**
 * Puts a `notice` into a line of text. It is empty for a type that a later host has added.
 *
 * @param phrases - Wording of your own. Whatever it leaves out is in English.
 * @example
 * ```ts
 * import { describeNotice } from "game-rules-rooms/client";
 *
 * describeNotice({ type: "left", name: "Bo" }); // "Bo left."
 * describeNotice({ type: "left", name: "Bo" }, { left: (name) => `${name} è uscito.` });
 * ```
 */
export function describeNotice(
  notice: Pick<Notice, "type" | "name">,
  phrases: Partial<NoticePhrases> = {},
): string {
  const { type, name } = notice;
  const phrase = phrases[type] ?? (english as Partial<NoticePhrases>)[type];
  return phrase?.(name ?? "") ?? "";
}

/** A part of a room's log: a notice, or the events between two. */
type TimelinePart<Event> = { readonly notice: Notice } | { readonly events: readonly Event[] };

/**
 * The events and notices of the present match and its lobby, in the order that they happened. A
 * `botMoved` notice stands just before the events of its move.
 */
export function timeline<Match extends Pick<MatchSnapshot, "number" | "events">>(snapshot: {
  readonly notices: readonly Notice[];
  readonly match: Match | null;
}): TimelinePart<Match["events"][number]>[] {
  const { notices, match } = snapshot;
  const number = match?.number ?? notices.at(-1)?.match;
  const parts: TimelinePart<Match["events"][number]>[] = [];
  let told = 0;
  function tellUpTo(index: number) {
    const events = match?.events.slice(told, index) ?? [];
    if (events.length > 0) parts.push({ events });
    told += events.length;
  }
  for (const notice of notices.filter((notice) => notice.match === number)) {
    tellUpTo(notice.eventIndex);
    parts.push({ notice });
  }
  tellUpTo(Infinity);
  return parts;
}

/**
 * The events and notices of the present match and its lobby, in order, as lines of text. A time-out or a
 * bot's help shares the line of the move that it led to, so a page that shows only the last line still
 * says who moved.
 *
 * @param snapshot - The client's snapshot.
 * @param narrate - Tells some of the match's events, as a rulebook's `narrate` does.
 * @param phrases - As for {@link describeNotice}.
 * @example
 * ```ts
 * import { logLines, type Snapshot } from "game-rules-rooms/client";
 *
 * export const logOf = (snapshot: Snapshot) =>
 *   logLines(snapshot, (events) => events.map((event) => JSON.stringify(event)));
 * ```
 */
export function logLines<Match extends Pick<MatchSnapshot, "number" | "events">>(
  snapshot: { readonly notices: readonly Notice[]; readonly match: Match | null },
  narrate: (events: readonly Match["events"][number][]) => readonly string[],
  phrases?: Partial<NoticePhrases>,
): string[] {
  const lines: string[] = [];
  let goesOn = false;
  for (const part of timeline(snapshot)) {
    const isNotice = "notice" in part;
    const told = isNotice ? [describeNotice(part.notice, phrases)] : narrate(part.events);
    for (const line of told.filter(Boolean)) {
      lines.push(goesOn ? `${lines.pop()} ${line}` : line);
      goesOn = isNotice && (part.notice.type === "timedOut" || part.notice.type === "botMoved");
    }
    // A move that has no words must not lend its notice to the next one.
    if (!isNotice) goesOn = false;
  }
  return lines;
}
