export interface PlayerRow {
  id: string;
  name: string;
  /** SHA-256, in hexadecimal. A bot has none, so nobody can act for it. */
  token_hash: string | null;
  /** The level, for one of the server's own bots. */
  bot: string | null;
  win: number;
  lost: number;
  /** `win - lost`, kept so that it can be indexed. */
  score: number;
  /** ISO 8601, in UTC. */
  created_at: string;
}

export const STATUSES = ["waiting", "playing", "over"] as const;
export type Status = (typeof STATUSES)[number];

/** A game's entry in the list. Its match is in the room with the same id. */
export interface GameRow {
  id: string;
  /** The name of the rule set. */
  rules: string;
  /** The level of the bot in seat 1. */
  bot: string | null;
  status: Status;
  player_0: string;
  player_1: string | null;
  winner: string | null;
  turn_seconds: number | null;
  created_at: string;
}

/** Where the first release kept a match. They are read once, to make its room. */
export const EMPTY_OLD_COLUMNS = {
  old_match: "",
  version: 0,
  seen_by_0: 0,
  seen_by_1: 0,
  seen_by_spectator: 0,
};
export type OldColumns = typeof EMPTY_OLD_COLUMNS;

export interface Tables {
  players: PlayerRow;
  games: GameRow & OldColumns;
}
