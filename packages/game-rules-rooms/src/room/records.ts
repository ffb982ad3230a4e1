import {
  loadMatch,
  play,
  saveMatch,
  type Match,
  type Move,
  type Refusal,
  type Result,
  type Rulebook,
  type SavedMatch,
} from "game-rules-core";
import { diff, patched, type Patch } from "../protocol/patch.js";
import type { Journal } from "./play.js";
import { isAbandoned, type Room, type RoomFacts, type RoomPhase } from "./room.js";

const [CHANGE, WHOLE] = [1, 2];

/** With more records than this beyond its match's steps, a room is written whole. */
const SPARE_RECORDS = 256;

/** A stored room is a list of these. Each says what changed, so a later release need not decide it again. */
interface StoredRecord {
  readonly format: number;
  /** In a record of the whole room, which needs none before it. */
  readonly version?: number;
  readonly facts?: Patch | undefined;
  readonly start?: SavedMatch | null | undefined;
  readonly moves?: readonly Move[] | undefined;
}

/** In a record, `gathering` has its first name, `queue`. So a queue's name is stored as `queueName`. */
interface StoredFacts extends Omit<RoomFacts, "queue" | "gathering"> {
  readonly queue?: RoomFacts["gathering"];
  readonly queueName?: RoomFacts["queue"];
}

function factsOf({ version, match, gathering, queue, ...facts }: Room): StoredFacts {
  return Object.assign(facts, { queue: gathering, queueName: queue });
}

/** The room may be sound, but this host lacks its format, its game or its version of the rules. */
export class UnsupportedRoom extends Error {}

/** Gives a changed room its next version, and the record that leads to it. */
export function recorded(before: Room | undefined, after: Room, journal: Journal) {
  const { match, wholeAt = 0 } = after;
  const version = after.version + 1;
  if (journal.replacesEarlier || version - wholeAt > SPARE_RECORDS + (match?.revision ?? 0)) {
    const room = { ...after, version, wholeAt: version };
    const start = match && saveMatch(match);
    return { room, record: write({ format: WHOLE, version, facts: [factsOf(room)], start }) };
  }
  return { room: { ...after, version }, record: changeRecord(before, after, journal) };
}

export function changeRecord(before: Room | undefined, after: Room, journal?: Journal): string {
  const facts = before ? changedFacts(before, after) : ([factsOf(after)] as const);
  const moves = journal?.moves.length ? journal.moves : undefined;
  return write({ format: CHANGE, facts, start: journal?.start, moves });
}

/** The same as a diff of the two rooms' stored facts, without copying them for every move. */
function changedFacts(before: Room, after: Room): Patch | undefined {
  let changes: Record<string, Patch> | undefined;
  function compare(key: keyof Room) {
    if (before[key] === after[key] || key === "version" || key === "match") return;
    const change = diff(before[key], after[key]);
    const stored = key === "gathering" ? "queue" : key === "queue" ? "queueName" : key;
    if (change) (changes ??= {})[stored] = change;
  }
  for (const key in after) compare(key as keyof Room);
  for (const key in before) if (!(key in after)) compare(key as keyof Room);
  return changes;
}

const write = (record: StoredRecord) => JSON.stringify(record);

/** What some records say, without playing their moves. `start` is `undefined` if they began no match. */
function readRecords(room: Room | undefined, records: readonly string[]) {
  let facts = room && factsOf(room);
  let version = room?.version ?? 0;
  let start: SavedMatch | null | undefined;
  let moves: Move[] = [];
  for (const text of records) {
    const record = parse(text);
    facts = patched(facts, record.facts) as StoredFacts;
    version = record.version ?? version + 1;
    if (record.start !== undefined) [start, moves] = [record.start, []];
    moves.push(...(record.moves ?? []));
  }
  if (!facts) throw damaged("it has no records");
  const { queue: gathering, queueName: queue, ...rest } = facts;
  return { facts: { ...rest, gathering, queue }, version, start, moves };
}

/** A room and its phase, read with no rulebook. Its `match` is `null` whatever the phase. */
export function readWithoutRules(records: readonly string[]): { room: Room; phase: RoomPhase } {
  const { facts, version, start } = readRecords(undefined, records);
  const isAwaited = facts.members.some(({ waitingSince }) => waitingSince !== null);
  const goesOn = !isAbandoned(facts) && (isAwaited || facts.halted);
  const phase = start ? (goesOn ? "playing" : "over") : "lobby";
  return { room: { ...facts, version, match: null }, phase };
}

/**
 * Brings a room up to date from its stored records, or builds it from all of them.
 *
 * @param room - The room as far as it is known, or `undefined` to build it from the start.
 * @param records - Those after `room.version`, in order.
 * @throws If they are damaged, or a later release wrote them. The message holds no secret.
 * @example
 * ```ts
 * import { restoreRoom } from "game-rules-rooms";
 * import { goose } from "goose-rules/rulebook";
 *
 * export const load = (records: string[]) => restoreRoom(undefined, records, [goose]);
 * ```
 */
export function restoreRoom(
  room: Room | undefined,
  records: readonly string[],
  rulebooks: readonly Rulebook[],
): Room {
  const { facts, version, start, moves } = readRecords(room, records);
  const rulebook = rulebooks.find(({ name }) => name === facts.game);
  if (!rulebook) throw new UnsupportedRoom(`There is no rulebook here for "${facts.game}".`);
  let match = start === undefined ? (room?.match ?? null) : null;
  if (start) {
    const actions = [...start.actions, ...moves];
    const saved = { ...start, revision: actions.length, actions };
    match = loaded(loadMatch(saved, rulebook));
  } else if (match) {
    for (const { actor, action } of moves) match = loaded(play(match, actor, action));
  }
  return { ...facts, version, match };
}

function parse(text: string): StoredRecord {
  let record;
  try {
    record = JSON.parse(text) as StoredRecord;
  } catch {
    throw damaged("a record is not JSON");
  }
  if (record.format === CHANGE || record.format === WHOLE) return record;
  throw new UnsupportedRoom(
    `A stored room has format ${record.format}, and this release reads 1 and 2.`,
  );
}

function loaded(result: Result<Match, Refusal>): Match {
  if (result.ok) return result.value;
  if (result.error.code === "unsupported-version") throw new UnsupportedRoom(result.error.message);
  // Errors end up in logs, and the refusal's message can say where a ship lies.
  throw damaged(result.error.code);
}

const damaged = (cause: string) => new Error(`A stored room does not load: ${cause}.`);
