import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Level } from "../choices.js";
import { Problem } from "../problem.js";
import type { Store } from "../storage/store.js";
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

/** Who is who. */
export class Players {
  /** A token never changes hands, so a move need not ask the database whose it is. */
  readonly #idByHash = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly store: Store,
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

  /** The id of the player who holds a token. */
  async authenticate(token: string): Promise<string> {
    const hash = hashOf(token);
    const id = this.#idByHash.get(hash) ?? (await this.store.findPlayer("token_hash", hash))?.id;
    if (id === undefined) throw new Problem("unknown-token", "No player has this token.");
    this.#idByHash.set(hash, id);
    return id;
  }

  #add(player: { id: string; name: string; token_hash: string | null; bot: Level | null }) {
    const created_at = new Date(this.world.clock.now()).toISOString();
    return this.store.addPlayer({ ...player, created_at });
  }
}
