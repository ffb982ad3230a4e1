import { OutputListener } from "nullables/browser";
import type { Result, Theme } from "trumps-rules";
import type {
  ColumnOptions,
  Deck,
  DeckColumn,
  DeckError,
  DeckFile,
  DeckFileOptions,
} from "trumps-rules/decks";
import { readDeck } from "../../deck-file.js";
import { isEmbedded, pictureMatcher, slug } from "../../picture-names.js";

export interface DraftState {
  readonly file?: DeckFile;
  readonly options: DeckFileOptions;
  readonly read?: Result<Deck, DeckError>;
  /** Those last read, which stay on show while a change to them is at fault. */
  readonly columns: readonly DeckColumn[];
  /** `data:` addresses, by {@link photoKey}. */
  readonly photos: ReadonlyMap<string, string>;
}

/** By name, so that photos outlast a mended file; and by count, since two cards may share a name. */
function photoKey({ cards }: Theme, card: number): string {
  const { name } = cards[card];
  return `${cards.slice(0, card).filter((other) => other.name === name).length} ${name}`;
}

/** A deck that a parent is getting ready: their file, their answers about it, and their photos. */
export class Draft {
  readonly #changes = OutputListener.create<DraftState>();
  #state: DraftState = { options: {}, columns: [], photos: new Map() };
  #theme?: Theme;

  get state(): DraftState {
    return this.#state;
  }

  /** The cards as they would be played, if the file can be read. */
  get theme(): Theme | undefined {
    return this.#theme;
  }

  onChange(handler: (state: DraftState) => void): () => void {
    return this.#changes.subscribe(handler);
  }

  open(file: DeckFile): Promise<void> {
    this.#update({ file, read: undefined, columns: [] });
    return this.#read(file, {});
  }

  /** Starts from cards that are in use. Their photos stay if a mended file is opened next. */
  async openTheme(theme: Theme): Promise<void> {
    theme.cards.forEach(
      ({ image }, card) => isEmbedded(image) && this.#keepPhoto(theme, card, image),
    );
    await this.open({
      name: `${theme.name}.json`,
      bytes: new TextEncoder().encode(JSON.stringify(theme)),
    });
  }

  async answer(changes: DeckFileOptions): Promise<void> {
    const { file, options } = this.#state;
    // Another encoding spells the headings differently.
    const kept = "encoding" in changes ? { ...options, columns: undefined } : options;
    if (file) await this.#read(file, { ...kept, ...changes });
  }

  changeColumn(heading: string, change: ColumnOptions): Promise<void> {
    // Only one column can hold the names, so the newest choice wins.
    const others = Object.entries(this.#state.options.columns ?? {}).filter(
      ([, column]) => change.role !== "name" || column?.role !== "name",
    );
    return this.answer({ columns: Object.fromEntries([...others, [heading, change]]) });
  }

  setPhoto(card: number, address: string): void {
    if (this.#theme) this.#keepPhoto(this.#theme, card, address);
  }

  /** For each file, the cards that name it or are named like it. */
  cardsFor(fileNames: readonly string[]): number[][] {
    const { read } = this.#state;
    if (!read?.ok) return fileNames.map(() => []);
    const { theme } = read.value;
    const paths = fileNames.map((name) => `${slug(theme.name)}/${name}`);
    const find = pictureMatcher(paths);
    const found = theme.cards.map((card) =>
      find(theme, isEmbedded(card.image) ? { ...card, image: undefined } : card),
    );
    return paths.map((path) => found.flatMap((match, card) => (match === path ? [card] : [])));
  }

  #keepPhoto(theme: Theme, card: number, address: string): void {
    this.#update({ photos: new Map(this.#state.photos).set(photoKey(theme, card), address) });
  }

  async #read(file: DeckFile, options: DeckFileOptions): Promise<void> {
    this.#update({ options });
    const read = await readDeck(file, options);
    // A later change has overtaken this one.
    if (this.#state.options !== options) return;
    const { columns } = read.ok ? read.value : read.error;
    this.#update({ read, ...(columns.length > 0 && { columns }) });
  }

  #update(changes: Partial<DraftState>): void {
    const { read, photos } = (this.#state = { ...this.#state, ...changes });
    this.#theme = read?.ok ? withPhotos(read.value.theme, photos) : undefined;
    this.#changes.emit(this.#state);
  }
}

const withPhotos = (theme: Theme, photos: DraftState["photos"]): Theme => ({
  ...theme,
  cards: theme.cards.map((card, index) => {
    const image = photos.get(photoKey(theme, index));
    return image ? { ...card, image } : card;
  }),
});
