import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import { LRUCache } from "lru-cache";
import type { Level } from "../choices.js";
import { Problem } from "../problem.js";
import type { PlayerRow, Tables } from "../storage/tables.js";
import type { World } from "../world.js";

/** The same in every database, so that instances need not agree on them. */
const BOT_IDS: Record<Level, string> = {
  random: "b0700000-0000-4000-8000-000000000001",
  hunter: "b0700000-0000-4000-8000-000000000002",
  expert: "b0700000-0000-4000-8000-000000000003",
};

export const botId = (level: string) => BOT_IDS[level as Level];

/** A token is 256 random bits, so it needs neither salt nor a slow hash. */
const hashOf = (token: string) => createHash("sha256").update(token).digest("hex");

export type Player = Pick<PlayerRow, "id" | "name">;

/** Who is who. */
export class Players {
  /** A token never changes hands, so a move need not ask the database whose it is. */
  readonly #byHash = new LRUCache<string, Player>({ max: 10_000 });

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly world: Pick<World, "clock" | "ids">,
  ) {}

  async create(name: string) {
    const [id, token] = [this.world.ids.uuid(), this.world.ids.token()];
    await this.#add({ id, name, token_hash: hashOf(token), bot: null });
    return { id, token };
  }

  /** A level's player joins the leaderboard with their first game. */
  enrolBot(bot: Level): Promise<void> {
    return this.#add({ id: botId(bot), name: `${bot} bot`, token_hash: null, bot });
  }

  /** The player who holds a token. */
  async authenticate(token: string): Promise<Player> {
    const hash = hashOf(token);
    const player = this.#byHash.get(hash) ?? (await this.find("token_hash", hash));
    if (!player) throw new Problem("unknown-token", "No player has this token.");
    this.#byHash.set(hash, player);
    return player;
  }

  find(by: "id" | "token_hash", value: string): Promise<PlayerRow | undefined> {
    return this.db.selectFrom("players").selectAll().where(by, "=", value).executeTakeFirst();
  }

  /** Does nothing if the player is there already, as a bot is after its first game. */
  async #add(player: Pick<PlayerRow, "id" | "name" | "token_hash" | "bot">): Promise<void> {
    const created_at = new Date(this.world.clock.now()).toISOString();
    const row = { ...player, created_at, win: 0, lost: 0, score: 0 };
    const insert = this.db.insertInto("players").values(row);
    await insert.onConflict((conflict) => conflict.column("id").doNothing()).execute();
  }
}
