import type { Notifier } from "./types.js";

const CHANNEL = "game_rules_rooms";
const RECONNECT_MS = 1000;

/** News is gathered for this long after each notification, so that a busy host sends few. */
const BATCH_MS = 20;

/** A notification holds up to 8,000 bytes, and an entry has under 80. */
const ENTRIES_PER_PAYLOAD = 100;

type Listener = (room: string, version: number) => void;

/**
 * Wakes other hosts through LISTEN and NOTIFY. It notifies after a commit and not within it, since a
 * commit that notifies blocks all others until it is on the disk. Hosts poll for anything that they miss.
 */
export class Notifications {
  readonly #connect: () => Notifier;
  readonly #listeners = new Set<Listener>();
  readonly #news = new Map<string, number>();
  #client: Notifier | undefined;
  #listening = false;
  #reconnecting: NodeJS.Timeout | undefined;
  #batching: NodeJS.Timeout | undefined;

  constructor(connect: () => Notifier) {
    this.#connect = connect;
  }

  watch(listener: Listener): () => void {
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) this.#open();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#close();
    };
  }

  announce(room: string, version: number): void {
    if (!this.#listening) return;
    this.#news.set(room, version);
    if (!this.#batching) this.#flush();
  }

  #flush(): void {
    const entries = [...this.#news].map(([room, version]) => `${room}:${version}`);
    this.#news.clear();
    this.#batching = undefined;
    const client = this.#client;
    if (entries.length === 0 || !client) return;
    const send = async () => {
      while (entries.length > 0) {
        const payload = entries.splice(0, ENTRIES_PER_PAYLOAD).join(" ");
        await client.query("select pg_notify($1, $2)", [CHANNEL, payload]);
      }
    };
    const sent = send().catch(() => this.#lose(client));
    this.#batching = setTimeout(() => void sent.then(() => this.#flush()), BATCH_MS);
  }

  #open(): void {
    const client = (this.#client = this.#connect());
    const lose = () => this.#lose(client);
    client.on("error", lose);
    client.on("end", lose);
    client.on("notification", ({ payload = "" }) => {
      for (const [room, version] of payload.split(" ").map((entry) => entry.split(":"))) {
        for (const listener of this.#listeners) listener(room, Number(version));
      }
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .then(() => (this.#listening = client === this.#client), lose);
  }

  #lose(client: Notifier): void {
    if (client !== this.#client) return;
    this.#close();
    this.#reconnecting = setTimeout(() => this.#open(), RECONNECT_MS);
  }

  #close(): void {
    clearTimeout(this.#reconnecting);
    this.#client?.end().catch(() => undefined);
    this.#client = undefined;
    this.#listening = false;
  }
}
