import type { Theme } from "trumps-rules";
import type { Memory } from "./memory.js";
import { hashOf } from "./text.js";

/** A best score for each theme: one theme's numbers may be a thousand times another's. */
export class BestScores {
  readonly #stored: Memory["bestScores"];
  readonly #siteThemes: readonly Theme[];
  readonly #scores = new Map<string, number>();

  constructor(memory: Memory, siteThemes: readonly Theme[]) {
    this.#stored = memory.bestScores;
    this.#siteThemes = siteThemes;
    this.refresh();
  }

  /** `deck` is the id of a family's deck, whose score stays however the deck is changed. */
  of(theme: Theme, deck = ""): number {
    // Earlier releases kept a family's scores by the deck's name and numbers, or by its name alone.
    const byName = this.#namesake(theme) ? undefined : this.#scores.get(theme.name);
    return Math.max(
      this.#scores.get(deck) ?? 0,
      this.#scores.get(this.#keyOf(theme)) ?? byName ?? 0,
    );
  }

  record(theme: Theme, score: number, deck?: string): void {
    this.refresh();
    const key = deck ?? this.#keyOf(theme);
    const best = Math.max(score, this.of(theme, deck));
    if (best <= (this.#scores.get(key) ?? 0)) return;
    this.#scores.set(key, best);
    this.#stored.write([...this.#scores]);
  }

  /** Takes in what other tabs have scored. */
  refresh(): void {
    for (const [key, score] of this.#stored.read() ?? []) {
      this.#scores.set(key, Math.max(score, this.#scores.get(key) ?? 0));
    }
  }

  /** The last, since the shipped themes come after the folder's. */
  #namesake({ name }: Theme): Theme | undefined {
    return this.#siteThemes.findLast((theme) => theme.name === name);
  }

  /** One of the site's themes goes by its name, and any other by its name and its numbers. */
  #keyOf(theme: Theme): string {
    const namesake = this.#namesake(theme);
    const hash = hashOfNumbers(theme);
    return namesake && hashOfNumbers(namesake) === hash ? theme.name : `${theme.name}\n${hash}`;
  }
}

const hashes = new WeakMap<Theme, number>();

function hashOfNumbers(theme: Theme): number {
  let hash = hashes.get(theme);
  if (hash !== undefined) return hash;
  const lower = theme.categories.map(({ better }) => better === "lower");
  const text = JSON.stringify([lower, theme.cards.map(({ values }) => values)]);
  hash = hashOf(text);
  hashes.set(theme, hash);
  return hash;
}
