import { OutputListener } from "nullables/browser";
import type { ColumnOptions, DeckFile, DeckFileOptions } from "trumps-rules/decks";
import { themeOf, type OwnDeck } from "../own-decks/own-deck.js";
import type { Shelf } from "../own-decks/shelf.js";
import { fileOf, isVersionOf, newDeck, reread, updated } from "./deck-changes.js";
import { canBeSettled, explain } from "./faults.js";
import { read, withAnswer, withColumn, type Reading } from "./reading.js";

export interface WorkbenchState {
  /** The deck that is being edited. */
  readonly id?: string;
  /** Of that deck's file. While it is at fault, the deck stays as it was. */
  readonly reading?: Reading;
  /** A file that is no deck yet, since there is something to ask about it. */
  readonly incoming?: Reading;
  /** The deck of which that file may be a new version. */
  readonly twin?: string;
  /** What went wrong, where there is nothing to ask. */
  readonly notice?: string;
}

/** The editor with no DOM. Every change that leaves a playable deck goes to the shelf at once. */
export class Workbench {
  readonly #shelf: Shelf;
  readonly #changes = OutputListener.create<WorkbenchState>();
  #state: WorkbenchState = {};
  /** Tells when another tab has changed how the deck is read. */
  #source?: OwnDeck["source"];
  #work = Promise.resolve();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
    shelf.onChange(() => void this.#inTurn(() => this.#followShelf()));
  }

  get state(): WorkbenchState {
    return this.#state;
  }

  onChange(handler: (state: WorkbenchState) => void): () => void {
    return this.#changes.subscribe(handler);
  }

  /** Turns to a deck as the shelf has it, or else to the first, and drops a file that is not yet one. */
  show(id = this.#state.id): Promise<void> {
    return this.#inTurn(async () => this.#set(await this.#onShelf(id)));
  }

  /** No deck changes by this, whatever is in the file. */
  open(file: DeckFile): Promise<void> {
    return this.#inTurn(async () => {
      const reading = await read(file);
      if (reading.result.ok || canBeSettled(reading)) return this.#receive(reading);
      const notice = explain(file, reading.result.error);
      this.#set({ ...this.#state, incoming: undefined, twin: undefined, notice });
    });
  }

  refuse(notice: string): void {
    this.#set({ ...this.#state, notice });
  }

  /** Answers a question about the incoming file, or else about the deck's own. */
  answer(answer: DeckFileOptions): Promise<void> {
    return this.#readAgain((options) => withAnswer(options, answer));
  }

  changeColumn(heading: string, change: ColumnOptions): Promise<void> {
    return this.#readAgain((options) => withColumn(options, heading, change));
  }

  /** Makes the incoming file a deck of its own, beside its twin. */
  keepBoth(): Promise<void> {
    return this.#inTurn(() => this.#add(this.#state.incoming));
  }

  /** Puts the incoming file in its twin's place. The columns keep their uses, where they still can. */
  updateTwin(): Promise<void> {
    return this.#inTurn(async () => {
      const { incoming, twin } = this.#state;
      if (!incoming?.result.ok || !twin) return;
      const chosen = Object.entries(this.#shelf.get(twin)?.source?.options.columns ?? {});
      const headings = incoming.seen.columns.map(({ heading }) => heading);
      const kept = Object.fromEntries(chosen.filter(([heading]) => headings.includes(heading)));
      const columns = { ...kept, ...incoming.options.columns };
      const again = await read(incoming.file, { ...incoming.options, columns });
      const fresh = again.result.ok
        ? newDeck(again, again.result.value.theme)
        : newDeck(incoming, incoming.result.value.theme);
      this.#shelf.change(twin, (deck) => updated(deck, fresh));
      this.#set(await this.#onShelf(twin));
    });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#shelf.remove(id);
      const left = this.#shelf.get(id);
      const notice = left && `The browser would not remove “${themeOf(left).name}”. Try again.`;
      this.#set({ ...(await this.#onShelf(id)), notice });
    });
  }

  #readAgain(change: (options: DeckFileOptions) => DeckFileOptions): Promise<void> {
    return this.#inTurn(async () => {
      const { id, incoming } = this.#state;
      const before = incoming ?? this.#state.reading;
      if (!before) return;
      const reading = await read(before.file, change(before.options), before);
      if (incoming) return this.#receive(reading);
      if (id && reading.result.ok) {
        const fresh = newDeck(reading, reading.result.value.theme);
        this.#shelf.change(id, (deck) => reread(deck, fresh));
        this.#source = fresh.source;
      }
      this.#set({ id, reading });
    });
  }

  #receive(incoming: Reading): void {
    const { id, reading } = this.#state;
    if (!incoming.result.ok) return this.#set({ id, reading, incoming });
    const { theme } = incoming.result.value;
    const twins = this.#shelf.decks.filter(([, deck]) => isVersionOf(deck, theme));
    const twin = twins.find(([other]) => other === id) ?? twins.at(0);
    if (twin) this.#set({ id, reading, incoming, twin: twin[0] });
    else this.#add(incoming);
  }

  #add(reading: Reading | undefined): void {
    if (!reading?.result.ok) return;
    const deck = newDeck(reading, reading.result.value.theme);
    this.#source = deck.source;
    this.#set({ id: this.#shelf.add(deck), reading });
  }

  async #onShelf(wanted: string | undefined): Promise<WorkbenchState> {
    const { decks } = this.#shelf;
    const [id, deck] = decks.find(([id]) => id === wanted) ?? decks.at(0) ?? [];
    this.#source = deck?.source;
    return { id, reading: deck && (await read(fileOf(deck), deck.source?.options)) };
  }

  async #followShelf(): Promise<void> {
    const { incoming, twin } = this.#state;
    if (incoming && twin && !this.#shelf.get(twin)) this.#receive(incoming);
    const { id } = this.#state;
    const deck = this.#shelf.get(id);
    if (deck ? deck.source === this.#source : !id && this.#shelf.decks.length === 0) return;
    const shown = await this.#onShelf(id);
    const notice =
      id && !deck ? "The deck that was open here was removed in another tab." : undefined;
    this.#set({ ...this.#state, ...shown, notice });
  }

  /** One thing at a time, so that each starts from what the last one left. */
  #inTurn(job: () => Promise<void> | void): Promise<void> {
    return (this.#work = this.#work.then(job, job));
  }

  #set(state: WorkbenchState): void {
    this.#changes.emit((this.#state = state));
  }
}
