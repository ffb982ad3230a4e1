import { loadMatch, type Match, type Viewer } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import type { RoomInput } from "game-rules-rooms";
import type { GameRow, OldColumns } from "../storage/tables.js";
import { countSeen, opening, type GameMeta } from "./game-room.js";
import type { Player } from "./players.js";

/** The inputs that give a room to a game from schema 001. */
export function resuming(
  row: GameRow & OldColumns,
  creator: Player,
  joiner: Player | undefined,
): RoomInput<GameMeta>[] {
  const { saved, match } = load(row.old_match);
  const offset = (viewer: Viewer, seen: number) =>
    seen - countSeen(match, viewer, row.player_1 !== null);
  const tagOffsets = {
    0: offset(0, row.seen_by_0),
    1: offset(1, row.seen_by_1),
    spectator: offset("spectator", row.seen_by_spectator),
  };
  const meta = { rules: row.rules, createdAt: row.created_at, tagOffsets };
  return [...opening(row, meta, creator, joiner), { type: "resume", saved }];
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
