import {
  loadMatch,
  ok,
  play,
  playAt,
  refuse,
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
import { withClocks } from "./clocks.js";
import type { Position } from "./inputs.js";
import { rulebookOf, withMember, type Room, type RoomContext } from "./room.js";

/** What a step did to the match, gathered for its record. */
export interface Journal {
  /** A match that began, or `null` if the room went back to its lobby. */
  start?: SavedMatch | null;
  moves: Move[];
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

/** Everybody moves up a seat, so that another starts. With too few left, it is back to the lobby. */
export function rematch(room: Room, context: StepContext): Outcome {
  const staying = room.members.filter(({ left }) => !left || room.absence === "bot");
  const lobby = { ...room, members: [...staying.slice(1), ...staying.slice(0, 1)], match: null };
  const started = start(lobby, context);
  if (started.ok) return started;
  Object.assign(context.journal, { start: null, moves: [] });
  return ok(lobby);
}

function begin(room: Room, match: Match, context: StepContext): Room {
  Object.assign(context.journal, { start: saveMatch(match), moves: [] });
  const members = room.members.map((member) => ({ ...member, commands: 0 }));
  const begun = { ...room, members, matches: room.matches + 1, match: drawChance(match, context) };
  return withClocks(begun, context.now);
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
  const played = at ? playAt(before, seat, action, at.revision) : play(before, seat, action);
  if (!played.ok) return played;
  context.journal.moves.push({ actor: seat, action: unwrap(before.game.parseAction(action)) });

  const match = drawChance(played.value, context);
  const inPublic = revisionOf(before, "spectator") < revisionOf(match, "spectator");
  const moved = withMember({ ...room, match }, seat, { movedAt: context.now });
  return ok(withClocks(moved, context.now, inPublic ? seat : undefined));
}

function drawChance(match: Match, { random, journal }: StepContext): Match {
  while (match.turn.kind === "chance") {
    const action = match.game.sampleChance(stateOf(match), random);
    match = unwrap(play(match, "chance", action));
    journal.moves.push({ actor: "chance", action });
  }
  return match;
}
