import { expect, test } from "vitest";
import { stored } from "../../test/moves.js";
import { loadWhispers, whispers } from "../../test/whispers.js";
import {
  catchUp,
  eventsSince,
  play,
  replay,
  revisionOf,
  seededRandom,
  startMatch,
  undo,
  unwrap,
} from "../index.js";
import { ACTIONS_PER_CHECKPOINT } from "./checkpoints.js";

/** Seat 1 moves only at the start, and some of seat 0's hidden notes are undone. */
function longMatch(length) {
  const random = seededRandom(length);
  let match = unwrap(play(startMatch(whispers), 1, { type: "note", number: 3 }));
  for (let played = 1; played < length; played++) {
    const action = { type: ["note", "mumble", "wave"][random.int(0, 2)], number: played };
    if (played % 250 === 0) match = unwrap(undo(unwrap(play(match, 0, action))));
    match = unwrap(play(match, 0, action));
  }
  return match;
}

test.each([0, 1, 400])("a match loaded %i actions past a checkpoint is the one saved", (extra) => {
  const played = longMatch(2 * ACTIONS_PER_CHECKPOINT + extra);
  const told = (match) =>
    [0, 1, "spectator"].flatMap((viewer) => [
      eventsSince(match, ACTIONS_PER_CHECKPOINT + 2, viewer),
      ...[0, 5, revisionOf(match, viewer) - 1].map((seen) => catchUp(match, seen, viewer)),
      stored(match),
    ]);
  const changes = [
    (match) => match,
    (match) => unwrap(undo(match)),
    (match) => unwrap(undo(unwrap(undo(match)))),
    (match) => unwrap(undo(match, 1)),
    (match) => [...replay(match)][1500],
  ];
  for (const change of changes) {
    expect(told(change(unwrap(loadWhispers(stored(played)))))).toEqual(told(change(played)));
  }
});
