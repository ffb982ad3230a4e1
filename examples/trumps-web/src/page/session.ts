import { OutputListener, type Clock } from "nullables/browser";
import { viewOf, type Random, type Theme } from "trumps-rules";
import { BestScores } from "./best-scores.js";
import { MAX_NAME_LENGTH, OLD_OWN_DECK, PLAYER } from "./choices.js";
import {
  advance,
  choose,
  deal,
  finish,
  PACE,
  playerWon,
  showdownOnTable,
  type Duel,
} from "./duel.js";
import { defaultPreferences, type Memory, type Preferences } from "./memory.js";
import { themeOf } from "./own-decks/own-deck.js";
import type { Shelf } from "./own-decks/shelf.js";
import type { Sound, Speaker } from "./speaker.js";
import { resumeDuel, storeDuel } from "./stored-duel.js";
import { clip, showsSomething } from "./text.js";

export interface World {
  readonly memory: Memory;
  /** Already read, so that a match resumes with its photos. */
  readonly shelf: Shelf;
  readonly clock: Clock;
  readonly random: Random;
  readonly speaker: Speaker;
  readonly themes: ReadonlyMap<string, Theme>;
}

export interface State {
  readonly name?: string;
  readonly renaming?: boolean;
  readonly dialog?: "rules" | "colours" | "editor" | "finish";
  readonly preferences: Preferences;
  readonly duel?: Duel;
  /** The match that Restart put aside. */
  readonly leftDuel?: Duel;
}

/** One player's visit: all that the page shows, and all that they can do. It owns the only timer. */
export class Session {
  readonly shelf: Shelf;
  readonly #world: World;
  readonly #memory: Memory;
  readonly #best: BestScores;
  readonly #changes = OutputListener.create<State>();
  #state: State;
  #cancelTimer?: () => void;

  constructor(world: World) {
    const { memory, shelf } = (this.#world = world);
    this.#memory = memory;
    this.shelf = shelf;
    this.#best = new BestScores(memory, [...world.themes.values()]);
    const name = memory.name.read();
    this.#state = {
      name,
      preferences: memory.preferences.read() ?? defaultPreferences,
      ...(name !== undefined && resumeDuel(memory, world.random, shelf)),
    };
    this.#schedule();
    const { inherited } = shelf;
    if (inherited && this.#state.preferences.theme === OLD_OWN_DECK)
      this.prefer({ theme: inherited });
    shelf.onChange(() => this.#update({}));
    memory.onChange(() => {
      this.#best.refresh();
      this.#adopt(memory.preferences.read() ?? this.#state.preferences);
    });
  }

  get state(): State {
    return this.#state;
  }

  get themes(): ReadonlyMap<string, Theme> {
    const own = this.shelf.decks.map(([id, deck]) => [id, themeOf(deck)] as const);
    return new Map([...this.#world.themes, ...own]);
  }

  /** The theme in play, or else the one that the next match will have. */
  get theme(): Theme {
    const { duel, preferences } = this.#state;
    const [first] = this.themes.values();
    return duel?.match.game.setup.theme ?? this.themes.get(preferences.theme) ?? first;
  }

  get bestScore(): number {
    return this.#best.of(this.theme);
  }

  onChange(handler: (state: State) => void): () => void {
    return this.#changes.subscribe(handler);
  }

  /** Returns false, and changes nothing, if the name would show as empty. */
  setName(typed: string): boolean {
    const name = clip(typed.trim(), MAX_NAME_LENGTH);
    if (!showsSomething(name)) return false;
    this.#memory.name.write(name);
    this.#update({ name, renaming: false });
    return true;
  }

  rename(): void {
    this.#update({ renaming: true });
  }

  prefer(changes: Partial<Preferences>): void {
    const { preferences } = this.#state;
    // Over what is stored, which another tab may have changed while this one slept.
    const stored = this.#memory.preferences;
    stored.write({ ...(stored.read() ?? preferences), ...changes });
    this.#adopt({ ...preferences, ...changes });
  }

  /** The match waits while a dialog covers it. */
  showDialog(dialog: State["dialog"]): void {
    this.#update({ dialog });
    this.#schedule();
  }

  start(): void {
    const { length, level, theme } = this.#state.preferences;
    const deck = this.#state.duel ? this.#state.duel.deck : this.shelf.get(theme) && theme;
    const match = deal(this.theme, length, this.#world.random);
    this.#show({ match, level, phase: "choosing", scoreToBeat: this.bestScore, deck }, "deal");
  }

  choose(category: number): void {
    const { duel } = this.#state;
    if (duel?.phase === "choosing") this.#show(choose(duel, category));
  }

  /** Cuts a showdown short, for a quick reader. */
  next(): void {
    const { duel } = this.#state;
    if (duel?.phase === "showing") this.#show(advance(duel, this.#world.random));
  }

  finish(): void {
    const { duel } = this.#state;
    this.#update({ dialog: undefined });
    if (duel && duel.match.turn.kind !== "over") this.#show(finish(duel));
  }

  /** Goes to the start card. An unfinished match waits there, stopped, until the next one begins. */
  restart(): void {
    const { duel } = this.#state;
    const leftDuel = duel?.phase === "over" ? undefined : (duel ?? this.#state.leftDuel);
    if (leftDuel) storeDuel(this.#memory, leftDuel, true);
    else this.#memory.duel.clear();
    this.#world.speaker.stop();
    this.#update({ duel: undefined, leftDuel, renaming: false });
    this.#schedule();
  }

  goBack(): void {
    const { leftDuel } = this.#state;
    if (leftDuel) this.#show(leftDuel);
  }

  #adopt(preferences: Preferences): void {
    if (preferences.muted) this.#world.speaker.stop();
    this.#update({ preferences });
  }

  #show(duel: Duel, sound = soundOf(duel)): void {
    storeDuel(this.#memory, duel);
    const { setup, scores } = viewOf(duel.match, PLAYER);
    this.#best.record(setup.theme, scores[PLAYER]);
    if (sound && !this.#state.preferences.muted) this.#world.speaker.play(sound);
    this.#update({ duel, leftDuel: undefined });
    this.#schedule();
  }

  #schedule(): void {
    this.#cancelTimer?.();
    const { duel, dialog } = this.#state;
    const delay = duel && PACE[duel.phase];
    if (!delay || dialog) return;
    const { clock, random } = this.#world;
    this.#cancelTimer = clock.after(delay, () => this.#show(advance(duel, random)));
  }

  #update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    this.#changes.emit(this.#state);
  }
}

function soundOf(duel: Duel): Sound | undefined {
  if (duel.phase === "showing") return showdownOnTable(duel)?.winner === PLAYER ? "win" : "lose";
  if (duel.phase === "over") return playerWon(duel) ? "victory" : "defeat";
  return duel.phase === "choosing" ? "turn" : undefined;
}
