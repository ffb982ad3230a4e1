import {
  OutputListener,
  WebStorageError,
  type Clock,
  type Ids,
  type IndexedStorage,
  type WebStorageErrorCode,
} from "nullables/browser";
import type { Memory } from "../memory.js";
import { checkPlayable } from "../playable.js";
import { clip, hashOf } from "../text.js";
import { deckOf, nameOf, type OwnDeck } from "./own-deck.js";
import { parseOwnDeck } from "./stored-deck.js";

/**
 * A deck's key is this and its id. The second format has the bare id as its key, so a tab that still
 * runs that release can never write over a deck of the third.
 */
const PREFIX = "v3.";
const idOf = (key: string) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : key);

interface World {
  readonly storage: IndexedStorage;
  readonly oldDecks: Memory["oldDecks"];
  readonly clock: Clock;
  readonly ids: Ids;
}

/**
 * A family's decks, by id. A change holds at once, and is then stored. If that fails, the deck plays
 * as changed for this visit, and what was stored before stays.
 */
export class Shelf {
  readonly #world: World;
  readonly #decks = new Map<string, OwnDeck>();
  /** What this tab last knew the storage to hold, for each id. */
  readonly #stored = new Map<string, string | null>();
  readonly #unsaved = new Map<string, "saving" | WebStorageErrorCode>();
  /** The decks of `trumps.v1`, each with the place that holds it until it has been moved. */
  readonly #inherited = new Map<string, { clear(): void }>();
  readonly #changes = OutputListener.create<Shelf>();
  #work = Promise.resolve();

  constructor(world: World) {
    this.#world = world;
    for (const place of world.oldDecks) {
      const theme = checkPlayable(place.read());
      if (!theme.ok) continue;
      // By its content, so that two tabs that move it at once make one deck.
      const id = `deck-0-${hashOf(JSON.stringify(theme.value))}`;
      this.#decks.set(id, deckOf(theme.value));
      this.#inherited.set(id, place);
    }
    // Only when there is something to keep, and only once, since a browser may ask its user.
    const stop = this.onChange(() => {
      if (this.#decks.size === 0) return;
      stop();
      void world.storage.persist();
    });
    void this.#inTurn(() => this.#load());
    world.storage.onChange((key) => void this.#inTurn(() => this.#reload(idOf(key))));
  }

  /** The oldest first. */
  get decks(): [id: string, deck: OwnDeck][] {
    return [...this.#decks].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  get(id: string | undefined): OwnDeck | undefined {
    return id === undefined ? undefined : this.#decks.get(id);
  }

  /** The id of the one deck that `trumps.v1` offered, on the visit that moves it. */
  get inherited(): string | undefined {
    return [...this.#inherited.keys()].at(0);
  }

  /** The decks that closing the page would lose a change to, and why. */
  get unsaved(): ReadonlyMap<string, "saving" | WebStorageErrorCode> {
    return this.#unsaved;
  }

  /** Resolves when all that has been asked of the storage is over. */
  settled(): Promise<void> {
    return this.#work;
  }

  onChange(handler: () => void): () => void {
    return this.#changes.subscribe(handler);
  }

  /** Returns its id. */
  add(deck: OwnDeck): string {
    const { clock, ids } = this.#world;
    const id = `deck-${clock.now()}-${ids.uuid()}`;
    this.#put(id, deck);
    return id;
  }

  /** Does nothing to a deck that has been removed meanwhile. */
  change(id: string, change: (deck: OwnDeck) => OwnDeck): void {
    const deck = this.#decks.get(id);
    if (deck) this.#put(id, change(deck));
  }

  /** The deck stays if the storage will not let it go. */
  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#stored.get(id))
        for (const key of [id, PREFIX + id]) await this.#world.storage.remove(key);
      this.#inherited.get(id)?.clear();
      for (const map of [this.#decks, this.#stored, this.#unsaved]) map.delete(id);
      // There may be room for them now.
      for (const other of this.#unsaved.keys()) this.#save(other);
    });
  }

  #put(id: string, deck: OwnDeck): void {
    this.#decks.set(id, deck);
    if (!this.#unsaved.has(id)) this.#unsaved.set(id, "saving");
    this.#save(id);
    this.#changes.emit(this);
  }

  #save(id: string): void {
    const save = async () => {
      const deck = this.#decks.get(id);
      if (!deck || !this.#unsaved.has(id)) return;
      await this.#store(id, deck);
      if (this.#decks.get(id) === deck) this.#unsaved.delete(id);
    };
    void this.#inTurn(save, ({ code }) => this.#unsaved.set(id, code));
  }

  async #store(id: string, deck: OwnDeck): Promise<void> {
    const { storage } = this.#world;
    const text = JSON.stringify(deck);
    const old = await storage.get(id);
    for (const found of [await storage.get(PREFIX + id), old])
      if (found && found !== text && found !== this.#stored.get(id))
        await this.#keepApart(id, found);
    await storage.set(PREFIX + id, text);
    this.#stored.set(id, text);
    if (old) await storage.remove(id);
    this.#inherited.get(id)?.clear();
  }

  /** Another tab's version of a deck becomes a deck of its own. Every tab gives it the same id. */
  async #keepApart(id: string, text: string): Promise<void> {
    const deck = parseOwnDeck(text);
    if (!deck) return;
    const apart = `${id}-${hashOf(text)}`;
    const name = `${clip(nameOf(deck), 80)} (other tab)`;
    await this.#world.storage.set(PREFIX + apart, JSON.stringify({ ...deck, name }));
    await this.#reload(apart);
  }

  async #load(): Promise<void> {
    for (const key of await this.#world.storage.keys()) await this.#reload(idOf(key));
    for (const [id, place] of this.#inherited) {
      if (this.#stored.get(id)) place.clear();
      else await this.#store(id, this.#decks.get(id) as OwnDeck);
    }
  }

  async #reload(id: string): Promise<void> {
    const { storage } = this.#world;
    const [current, old] = [await storage.get(PREFIX + id), await storage.get(id)];
    const text = current ?? old;
    if (current && old && old !== this.#stored.get(id)) {
      // A tab of the last release has changed the deck, after it was changed here.
      void this.#inTurn(() => this.#keepApart(id, old).then(() => storage.remove(id)));
    }
    if (this.#unsaved.has(id) || text === this.#stored.get(id)) return;
    this.#stored.set(id, text);
    // One that cannot be read is left in the storage as it is.
    const deck = text && parseOwnDeck(text);
    if (deck) this.#decks.set(id, deck);
    else this.#decks.delete(id);
  }

  #inTurn(job: () => Promise<void>, onFailure?: (error: WebStorageError) => void): Promise<void> {
    return (this.#work = this.#work.then(job, job).then(
      () => this.#changes.emit(this),
      (error: unknown) => {
        if (!(error instanceof WebStorageError)) throw error;
        onFailure?.(error);
        this.#changes.emit(this);
      },
    ));
  }
}
