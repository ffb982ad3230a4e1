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
  type Refusal,
  type Result,
  type SavedMatch,
  type Seat,
} from "game-rules-core";
import { isRecord } from "game-rules-core/kit";
import { dutyFor, withClocks } from "./clocks.js";
import type { InputOf, Position } from "./inputs.js";
import { withNotice } from "./notices.js";
import { refuse } from "./refusals.js";
import {
  isStaying,
  rulebookOf,
  withMember,
  type Halt,
  type Member,
  type Room,
  type RoomContext,
} from "./room.js";

export const MATCH_STEPS = 100_000;

const MISSED_TURNS = 3;

export const RESIGN = { type: "resign" } as const;

export const isResigning = (action: unknown) => isRecord(action) && action.type === RESIGN.type;

/** What a step did to the match, gathered for its record. */
export interface Journal {
  /** A match that began, or `null` if the room went back to its lobby. */
  start?: SavedMatch | null;
  moves: Move[];
  /** The room as each match left it, if the step went on from there. */
  readonly ended: Room[];
}

export interface StepContext extends RoomContext {
  readonly journal: Journal;
}

type Outcome = Result<Room, Refusal>;

export function start(room: Room, context: StepContext): Outcome {
  const rulebook = rulebookOf(context.rulebooks, room.game);
  const names = room.members.map(({ name }) => name);
  if (names.length < rulebook.seats.min) {
    return refuse("too-few-players", `This game needs at least ${rulebook.seats.min} players.`);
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
  Object.assign(journal, { start: saveMatch(match), moves: [] });
  const turns = rulebookOf(rulebooks, room.game).firstMoveTurns;
  // Being away counts from here, since it held nobody up in the lobby.
  const members = room.members.map((member) => ({
    ...member,
    commands: 0,
    turns,
    awaySince: member.awaySince === undefined ? undefined : now,
  }));
  const begun = { ...room, members, matches: room.matches + 1, match: drawChance(match, context) };
  return withClocks(begun, now);
}

export function move(
  room: Room,
  seat: Seat,
  action: unknown,
  at: Position | undefined,
  context: StepContext,
): Outcome {
  const before = room.match;
  if (!before) return refuse("not-started", "The game has not begun.");
  if (at && at.match !== room.matches) {
    return refuse("stale-revision", "The move was made in another match.");
  }
  if (room.halted && !isResigning(action)) return refuse("halted", "This game cannot go on.");
  const played = at ? playAt(before, seat, action, at.revision) : play(before, seat, action);
  if (!played.ok) return played;
  context.journal.moves.push({ actor: seat, action: unwrap(before.game.parseAction(action)) });

  const match = drawChance(played.value, context);
  const { now, matchSteps = MATCH_STEPS } = context;
  const moved = withMember({ ...room, match }, seat, { movedAt: now });
  const next = withClocks(moved, now, isPublic(before, match) ? seat : undefined);
  if (match.turn.kind === "over") return ok({ ...next, halted: undefined, activeAt: now });
  return ok(match.revision >= matchSteps ? halt(next, "too-long", now) : next);
}

/** A person who has neither left nor missed several turns in a row, and so may still come. */
export const isAttentive = (member: Member) =>
  isStaying(member) && (member.missed ?? 0) < MISSED_TURNS;

export function standIn(room: Room, input: InputOf<"standIn">, context: StepContext): Outcome {
  const { seat, action, at } = input;
  const { now, botPaceMs } = context;
  const before = room.match;
  if (!before || (dutyFor(room, seat, botPaceMs)?.at ?? Infinity) > now) {
    return refuse("stale-revision", "No move is due for that seat.");
  }
  const moved = move(room, seat, action, at, context);
  const { name, bot, left, missed = 0 } = room.members[seat];
  if (!moved.ok || bot !== null) return moved;

  let next = moved.value;
  if (!left) next = withMember(next, seat, { missed: missed + 1 });
  if (!left && room.members.some(isAttentive)) next = { ...next, activeAt: now };
  // A notice would tell of a hidden step.
  if (!next.match || !isPublic(before, next.match)) return ok(next);
  if (!left) next = withNotice(next, "timedOut", name, now, before);
  return ok(isResigning(action) ? next : withNotice(next, "botMoved", name, now, before));
}

/** Stops the clocks and the bots. People can still resign, leave and reopen the room. */
export function halt(room: Room, halted: Halt, now: number): Room {
  if (!room.match || room.halted) return room;
  return withNotice(withClocks({ ...room, halted, recoveredAt: now }, now), "halted", null, now);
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
