import { sql, type Kysely } from "kysely";
import {
  EMPTY_OLD_COLUMNS,
  type GameRow,
  type PlayerRow,
  type Status,
  type Tables,
} from "./tables.js";

export type Player = Omit<PlayerRow, "token_hash">;
export type GameSummary = Pick<GameRow, (typeof SUMMARY)[number]>;

/** A page starts after a row's sort key rather than at an offset, so a late one costs no more. */
export interface Page<Key> {
  readonly limit: number;
  readonly after?: Key | undefined;
}
export type AgeKey = readonly [createdAt: string, id: string];
export type RankKey = readonly [score: number, win: number, id: string];

const PLAYER = ["id", "name", "bot", "win", "lost", "score", "created_at"] as const;
const SUMMARY = [
  "id",
  "rules",
  "status",
  "player_0",
  "player_1",
  "winner",
  "turn_seconds",
  "created_at",
] as const;

/** The database failed. The driver's own error is left behind, since it can quote a whole row. */
export class StorageError extends Error {}

export function guard<T>(query: Promise<T>): Promise<T> {
  return query.catch((error: Error & { code?: string }) => {
    throw new StorageError(error.message || error.code);
  });
}

const below = (columns: string[], key?: readonly unknown[]) =>
  key
    ? sql<boolean>`(${sql.join(columns.map((name) => sql.ref(name)))}) < (${sql.join(key)})`
    : sql<boolean>`true`;

/** The queries on players and on the list of games, in SQL that both databases understand. */
export class Store {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  /** Does nothing if the player is there already, as a bot is after its first game. */
  async addPlayer(player: Omit<PlayerRow, "win" | "lost" | "score">): Promise<void> {
    await guard(
      this.#db
        .insertInto("players")
        .values({ ...player, win: 0, lost: 0, score: 0 })
        .onConflict((conflict) => conflict.column("id").doNothing())
        .execute(),
    );
  }

  findPlayer(by: "id" | "token_hash", value: string): Promise<Player | undefined> {
    return guard(this.#players().where(by, "=", value).executeTakeFirst());
  }

  listPlayers({ limit, after }: Page<AgeKey>): Promise<Player[]> {
    const rows = this.#players().where(below(["created_at", "id"], after));
    return guard(rows.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute());
  }

  rankPlayers({ limit, after }: Page<RankKey>): Promise<Player[]> {
    const rows = this.#players().where(below(["score", "win", "id"], after));
    const ranked = rows.orderBy("score", "desc").orderBy("win", "desc").orderBy("id", "desc");
    return guard(ranked.limit(limit).execute());
  }

  async addGame(game: GameRow): Promise<void> {
    await guard(
      this.#db
        .insertInto("games")
        .values({ ...game, ...EMPTY_OLD_COLUMNS })
        .execute(),
    );
  }

  findGame(id: string) {
    return guard(this.#db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst());
  }

  listGames({ limit, after }: Page<AgeKey>, status?: Status): Promise<GameSummary[]> {
    const all = this.#db.selectFrom("games").select(SUMMARY);
    const rows = (status ? all.where("status", "=", status) : all).where(
      below(["created_at", "id"], after),
    );
    return guard(rows.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute());
  }

  /** Notes a game's new status, and ranks its players if it has a winner. Call it in a transaction. */
  async updateGame({ id, status, player_0, player_1, winner }: GameRow): Promise<void> {
    const db = this.#db;
    await db.updateTable("games").set({ status, player_1, winner }).where("id", "=", id).execute();
    // In the order of their ids, so that two games that end at once cannot deadlock.
    for (const player of winner && player_1 ? [player_0, player_1].sort() : []) {
      const change =
        player === winner
          ? { win: sql<number>`win + 1`, score: sql<number>`score + 1` }
          : { lost: sql<number>`lost + 1`, score: sql<number>`score - 1` };
      await db.updateTable("players").set(change).where("id", "=", player).execute();
    }
  }

  #players() {
    return this.#db.selectFrom("players").select(PLAYER);
  }
}
