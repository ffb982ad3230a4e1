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
import { rulebookOf, type Room, type RoomFacts } from "./room.js";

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

const factsOf = ({ version, match, ...facts }: Room): RoomFacts => facts;

/** Gives a changed room its next version, and the record that leads to it. */
export function recorded(before: Room | undefined, after: Room, journal: Journal) {
  const { match, wholeAt = 0 } = after;
  const version = after.version + 1;
  if (version - wholeAt > SPARE_RECORDS + (match?.revision ?? 0)) {
    const room = { ...after, version, wholeAt: version };
    const start = match && saveMatch(match);
    return { room, record: write({ format: WHOLE, version, facts: [factsOf(room)], start }) };
  }
  const facts = diff(before && factsOf(before), factsOf(after));
  const moves = journal.moves.length > 0 ? journal.moves : undefined;
  const record = write({ format: CHANGE, facts, start: journal.start, moves });
  return { room: { ...after, version }, record };
}

const write = (record: StoredRecord) => JSON.stringify(record);

/** What some records say, without playing their moves. `start` is `undefined` if they began no match. */
export function readRecords(room: Room | undefined, records: readonly string[]) {
  let facts = room && factsOf(room);
  let version = room?.version ?? 0;
  let start: SavedMatch | null | undefined;
  let moves: Move[] = [];
  for (const record of records.map(parse)) {
    facts = patched(facts, record.facts) as RoomFacts;
    version = record.version ?? version + 1;
    if (record.start !== undefined) [start, moves] = [record.start, []];
    moves.push(...(record.moves ?? []));
  }
  if (!facts) throw damaged("it has no records");
  return { facts, version, start, moves };
}

/**
 * Brings a room up to date from its stored records, or builds it from all of them.
 *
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
  let match = start === undefined ? (room?.match ?? null) : null;
  if (start) {
    const actions = [...start.actions, ...moves];
    const saved = { ...start, revision: actions.length, actions };
    match = loaded(loadMatch(saved, rulebookOf(rulebooks, facts.game)));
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
  throw new Error(`A stored room has format ${record.format}, and this release reads 1 and 2.`);
}

function loaded(result: Result<Match, Refusal>): Match {
  if (result.ok) return result.value;
  // Errors end up in logs, and the refusal's message can say where a ship lies.
  throw damaged(result.error.code);
}

const damaged = (cause: string) => new Error(`A stored room does not load: ${cause}.`);
