import {
  loadMatch,
  ok,
  play,
  playAt,
  revisionOf,
  saveMatch,
  startMatch,
  stateOf,
  unwrap,
  type Match,
  type Move,
  type SavedMatch,
  type Seat,
} from "game-rules-core";
import { isRecord } from "game-rules-core/kit";
import type { InputOf, Position } from "./inputs.js";
import { byteLength } from "./json.js";
import { withNotice } from "./notices.js";
import { refuse } from "./refusals.js";
import { abandon, giveUp, NEVER } from "./result.js";
import {
  isAbandoned,
  rulebookOf,
  withMember,
  withMembers,
  type Outcome,
  type Room,
  type RoomContext,
} from "./room.js";
import { describeSeats, isPlayableBy } from "./settings.js";
import { dutyFor, isAttended, withClocks, withFirstClocks } from "./time.js";

export const MATCH_STEPS = 100_000;

export const MATCH_BYTES = 4_000_000;

/** About what a move's record holds besides its actions: clocks, counters and the command's id. */
const RECORD_BYTES = 200;

export const RESIGN = { type: "resign" } as const;

export const isResigning = (action: unknown) => isRecord(action) && action.type === RESIGN.type;

/** What a step did to the match, gathered for its record. */
export interface Journal {
  /** A match that began, or `null` if the room went back to its lobby. */
  start?: SavedMatch | null;
  moves: Move[];
  /** The room at the end of a match, if the same step went on to a lobby or another match. */
  readonly ended: Room[];
  /** Whether the record must replace all the earlier ones. */
  replacesEarlier?: true;
}

export interface StepContext extends RoomContext {
  readonly journal: Journal;
}

export function start(room: Room, context: StepContext): Outcome {
  const rulebook = rulebookOf(context.rulebooks, room.game);
  const names = room.members.map(({ name }) => name);
  if (!isPlayableBy(rulebook.seats, names.length)) {
    return refuse("too-few-players", `This game needs ${describeSeats(rulebook.seats)} players.`);
  }
  const setup = rulebook.setupFor(names, room.options ?? undefined);
  if (!setup.ok) return setup;
  return ok(begin(room, startMatch(rulebook.create(setup.value), "manual"), context));
}

export function resume(room: Room, saved: unknown, context: StepContext): Outcome {
  const rulebook = rulebookOf(context.rulebooks, room.game);
  const loaded = loadMatch({ ...(saved as object), chance: "manual" }, rulebook);
  if (!loaded.ok) return loaded;
  const { seats } = loaded.value.game;
  if (seats !== room.members.length) {
    return refuse("invalid", `The match has ${seats} seats, and the room ${room.members.length}.`);
  }
  // A room has no undo, so its revisions have no gaps.
  const { viewerRevisions, actions: entries, ...head } = saveMatch(loaded.value);
  const actions = entries.map(({ actor, action }) => ({ actor, action }));
  const plain = { ...head, format: 1, revision: actions.length, actions };
  return ok(begin(room, unwrap(loadMatch(plain, rulebook)), context));
}

function begin(room: Room, match: Match, context: StepContext): Room {
  const { rulebooks, journal, now } = context;
  const saved = saveMatch(match);
  Object.assign(journal, { start: saved, moves: [] });
  const fresh = withMembers(room, (_, seat) => ({
    commands: 0,
    bytes: undefined,
    resigned: undefined,
    movedAt: saved.actions.some(({ actor }) => actor === seat) ? 0 : NEVER,
  }));
  const begun = { ...fresh, matches: room.matches + 1, match: drawChance(match, context) };
  return withFirstClocks(begun, now, rulebookOf(rulebooks, room.game).firstMoveTurns);
}

/** @param maxBytes - The most that all the seat's moves may take in the store. */
export function move(
  room: Room,
  seat: Seat,
  { action, at }: { readonly action: unknown; readonly at?: Position | undefined },
  context: StepContext,
  maxBytes = Infinity,
): Outcome {
  const { now, journal, matchSteps = MATCH_STEPS, matchBytes = MATCH_BYTES } = context;
  const [before, resigns] = [room.match, isResigning(action)];
  if (!before) return refuse("not-started", "The game has not begun.");
  if (at && at.match !== room.matches) {
    return refuse("stale-revision", "The move was made in another match.");
  }
  if (room.halted && (!resigns || isAbandoned(room))) {
    return refuse("halted", "This game cannot go on.");
  }
  const played = at ? playAt(before, seat, action, at.revision) : play(before, seat, action);
  if (!played.ok) return played;
  const first = journal.moves.length;
  journal.moves.push({ actor: seat, action: unwrap(before.game.parseAction(action)) });
  const match = drawChance(played.value, context);

  const added = RECORD_BYTES + byteLength(JSON.stringify(journal.moves.slice(first)));
  const bytes = (room.members[seat].bytes ?? 0) + added;
  if (bytes > maxBytes && !resigns) {
    return refuse("too-many-moves", "Your moves have filled your share of this match's storage.");
  }
  const changes = { movedAt: now, bytes, ...(resigns && { resigned: true as const }) };
  const moved = withMember({ ...room, match }, seat, changes);
  const next = withClocks(moved, now, isPublic(before, match) ? seat : undefined);
  if (match.turn.kind === "over") return ok({ ...next, halted: undefined, activeAt: now });
  const total = next.members.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  const isTooLong = match.revision >= matchSteps || total > matchBytes;
  return ok(isTooLong ? giveUp(next, "too-long", now) : next);
}

/** Moves for somebody who is late, away or has left, or for a bot. */
export function moveFor(
  room: Room,
  seat: Seat,
  chosen: Parameters<typeof move>[2],
  context: StepContext,
): Outcome {
  const moved = move(room, seat, chosen, context);
  if (!moved.ok || moved.value.match?.turn.kind !== "over") return moved;
  // Somebody who never moved may never have seen the match, so it does not count.
  const { movedAt, bot, left, gone } = room.members[seat];
  const neverCame = movedAt === NEVER && bot === null && (!left || gone);
  return neverCame && isResigning(chosen.action)
    ? ok(abandon(moved.value, [], context.now))
    : moved;
}

export function standIn(room: Room, input: InputOf<"standIn">, context: StepContext): Outcome {
  const { seat, action } = input;
  const { now, botPaceMs } = context;
  const before = room.match;
  if (!before || (dutyFor(room, seat, botPaceMs)?.at ?? Infinity) > now) {
    return refuse("stale-revision", "No move is due for that seat.");
  }
  const { name, bot, left, missed = 0 } = room.members[seat];
  const isLate = bot === null && !left;
  const told = isLate ? withNotice(room, "timedOut", name, now) : room;
  const isHelped = bot === null && !isResigning(action);
  const moved = moveFor(
    isHelped ? withNotice(told, "botMoved", name, now) : told,
    seat,
    input,
    context,
  );
  if (!moved.ok || bot !== null) return moved;

  let next = moved.value;
  // A notice would reveal a hidden step.
  const isHidden = next.match && !isPublic(before, next.match);
  if (isHidden && !next.halted) next = { ...next, notices: room.notices };
  if (!isLate) return ok(next);
  if (isAttended(next)) next = { ...next, activeAt: now };
  return ok(withMember(next, seat, { missed: missed + 1 }));
}

/** Stops the clocks and the bots of a match whose rules have thrown. People can still resign and leave. */
export function halt(room: Room, now: number): Room {
  if (!room.match || room.halted) return room;
  const stopped = withClocks({ ...room, halted: "failed", recoveredAt: now }, now);
  return withNotice(stopped, "halted", null, now);
}

const isPublic = (before: Match, after: Match) =>
  revisionOf(before, "spectator") < revisionOf(after, "spectator");

function drawChance(match: Match, { random, journal }: StepContext): Match {
  while (match.turn.kind === "chance") {
    const action = match.game.sampleChance(stateOf(match), random);
    match = unwrap(play(match, "chance", action));
    journal.moves.push({ actor: "chance", action });
  }
  return match;
}
