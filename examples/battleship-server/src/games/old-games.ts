import { loadMatch, type Match, type Viewer } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import type { RoomInput } from "game-rules-rooms";
import type { GameRow, OldColumns } from "../storage/tables.js";
import { countSeen, opening } from "./game-room.js";

/** The inputs that give a room to a game which the first release stored. */
export function resuming(row: GameRow & OldColumns): RoomInput[] {
  const { saved, match } = load(row.old_match);
  const offset = (viewer: Viewer, seen: number) =>
    seen - countSeen(match, viewer, row.player_1 !== null);
  const tagOffsets = {
    0: offset(0, row.seen_by_0),
    1: offset(1, row.seen_by_1),
    spectator: offset("spectator", row.seen_by_spectator),
  };
  const options = { rules: row.rules, createdAt: row.created_at, tagOffsets };
  return [...opening(row, options), { type: "resume", saved }];
}

function load(text: string): { saved: object; match: Match } {
  let saved;
  try {
    saved = { ...(JSON.parse(text) as object), chance: "manual" };
  } catch {
    throw damaged("not JSON");
  }
  const loaded = loadMatch(saved, battleship);
  if (!loaded.ok) throw damaged(loaded.error.code);
  return { saved, match: loaded.value };
}

/** It is logged, so it leaves out the original message, which can say where a ship lies. */
const damaged = (cause: string) => new Error(`A stored match does not load: ${cause}.`);
