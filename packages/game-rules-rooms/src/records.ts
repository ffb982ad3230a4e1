import {
  loadMatch,
  play,
  type Match,
  type Move,
  type Refusal,
  type Result,
  type Rulebook,
  type SavedMatch,
} from "game-rules-core";
import { diff, patched, type Patch } from "./patch.js";
import type { Journal } from "./play.js";
import { rulebookOf, type Room, type RoomFacts } from "./room.js";

const FORMAT = 1;

/** A stored room is a list of these. Each says what changed, so a later release need not decide it again. */
interface StoredRecord {
  readonly format: number;
  readonly facts?: Patch | undefined;
  readonly start?: SavedMatch | null | undefined;
  readonly moves?: readonly Move[] | undefined;
}

const factsOf = ({ version, match, ...facts }: Room): RoomFacts => facts;

export function recordOf(before: Room | undefined, after: Room, { start, moves }: Journal): string {
  const facts = diff(before && factsOf(before), factsOf(after));
  const record = { format: FORMAT, facts, start, moves: moves.length > 0 ? moves : undefined };
  return JSON.stringify(record satisfies StoredRecord);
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
  let facts = room && factsOf(room);
  let start: SavedMatch | null | undefined;
  let moves: Move[] = [];
  for (const record of records.map(parse)) {
    facts = patched(facts, record.facts) as RoomFacts;
    if (record.start !== undefined) [start, moves] = [record.start, []];
    moves.push(...(record.moves ?? []));
  }
  if (!facts) throw damaged("it has no records");

  let match = start === undefined ? (room?.match ?? null) : null;
  if (start) {
    const actions = [...start.actions, ...moves];
    const saved = { ...start, revision: actions.length, actions };
    match = loaded(loadMatch(saved, rulebookOf(rulebooks, facts.game)));
  } else if (match) {
    for (const { actor, action } of moves) match = loaded(play(match, actor, action));
  }
  return { ...facts, version: (room?.version ?? 0) + records.length, match };
}

function parse(text: string): StoredRecord {
  let record;
  try {
    record = JSON.parse(text) as StoredRecord;
  } catch {
    throw damaged("a record is not JSON");
  }
  if (record.format === FORMAT) return record;
  throw new Error(`A stored room has format ${record.format}, and this release reads ${FORMAT}.`);
}

function loaded(result: Result<Match, Refusal>): Match {
  if (result.ok) return result.value;
  // Errors end up in logs, and the refusal's message can say where a ship lies.
  throw damaged(result.error.code);
}

const damaged = (cause: string) => new Error(`A stored room does not load: ${cause}.`);
