import { OutputListener, type Clock } from "nullables/browser";
import { viewOf, type Random, type Theme } from "trumps-rules";
import { BestScores } from "./best-scores.js";
import { MAX_NAME_LENGTH, OLD_OWN_DECK, PLAYER } from "./choices.js";
import { advance, choose, deal, finish, LOOK_MS, PACE, soundOf, type Duel } from "./duel.js";
import { defaultPreferences, type Memory, type Preferences } from "./memory.js";
import { asPlayed, isBlank } from "./own-decks/own-deck.js";
import type { Shelf } from "./own-decks/shelf.js";
import type { Speaker } from "./speaker.js";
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
  readonly dialog?: "rules" | "colours" | "editor" | "ending";
  /** The id of the deck that is open in the editor. */
  readonly editing?: string;
  readonly preferences: Preferences;
  readonly duel?: Duel;
  /** The match that Restart put aside. */
  readonly leftDuel?: Duel;
  /** Whether the showdown has been on the table for long enough to be cut short. */
  readonly skippable?: boolean;
}

/** One player's visit: all that the page shows, and all that they can do. It owns the game's timers. */
export class Session {
  readonly shelf: Shelf;
  readonly #world: World;
  readonly #memory: Memory;
  readonly #best: BestScores;
  readonly #changes = OutputListener.create<State>();
  #state: State;
  #timers: (() => void)[] = [];

  constructor(world: World) {
    const { memory, shelf } = (this.#world = world);
    this.#memory = memory;
    this.shelf = shelf;
    this.#best = new BestScores(memory, [...world.themes.values()]);
    const name = memory.name.read();
    const editing = memory.editing.read();
    this.#state = {
      name,
      ...(editing && { editing, dialog: "editor" }),
      preferences: memory.preferences.read() ?? defaultPreferences,
      ...(name !== undefined && resumeDuel(memory, world.random, shelf)),
    };
    this.#schedule();
    const { inherited } = shelf;
    if (inherited && this.#state.preferences.theme === OLD_OWN_DECK)
      this.prefer({ theme: inherited });
    this.#claimScores();
    shelf.onChange(() => (this.#claimScores(), this.#update({})));
    memory.onChange(() => {
      this.#best.refresh();
      this.#adopt(memory.preferences.read() ?? this.#state.preferences);
    });
  }

  get state(): State {
    return this.#state;
  }

  get themes(): ReadonlyMap<string, Theme> {
    const own = this.shelf.decks.flatMap(([id, deck]) => {
      const { theme } = asPlayed(deck);
      return theme ? [[id, theme] as const] : [];
    });
    return new Map([...this.#world.themes, ...own]);
  }

  /** The theme in play, or else the one that the next match will have. */
  get theme(): Theme {
    const { duel, preferences } = this.#state;
    const [first] = this.themes.values();
    return duel?.match.game.setup.theme ?? this.themes.get(preferences.theme) ?? first;
  }

  get bestScore(): number {
    return this.#best.of(this.theme, this.#deck);
  }

  /** How many times {@link back} has somewhere to go. */
  get depth(): number {
    const { renaming, duel, dialog, editing } = this.#state;
    return [renaming, duel, dialog, editing].filter(Boolean).length;
  }

  /** The id of {@link theme}, if it is a family's deck. */
  get #deck(): string | undefined {
    if (this.#state.duel) return this.#state.duel.deck;
    const { theme } = this.#state.preferences;
    return this.shelf.get(theme) && this.themes.has(theme) ? theme : undefined;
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
    if (this.#state.editing) this.edit(undefined);
    this.#update({ dialog });
    this.#schedule();
  }

  /** Turns the editor to a deck, or to the list of them. A deck that is left blank is not kept. */
  edit(id: string | undefined): void {
    const { editing = "" } = this.#state;
    const left = this.shelf.get(editing);
    if (left && isBlank(left)) void this.shelf.remove(editing);
    if (id) this.#memory.editing.write(id);
    else this.#memory.editing.clear();
    this.#update({ editing: id });
  }

  /** What the browser's Back does: it leaves the deck, the dialog or the match, whichever is on top. */
  back(): void {
    if (this.#state.editing) this.edit(undefined);
    else if (this.#state.dialog) this.showDialog(undefined);
    else this.restart();
  }

  /** Starts a match, but asks first if that would end one that is under way. */
  play(): void {
    const { leftDuel } = this.#state;
    if (leftDuel && viewOf(leftDuel.match, PLAYER).rounds > 0) this.showDialog("ending");
    else this.start();
  }

  start(): void {
    const { length, level } = this.#state.preferences;
    const [match, deck] = [deal(this.theme, length, this.#world.random), this.#deck];
    this.#show({ match, level, phase: "choosing", scoreToBeat: this.bestScore, deck }, "deal");
  }

  choose(category: number): void {
    const { duel } = this.#state;
    if (duel?.phase === "choosing") this.#show(choose(duel, category));
  }

  /** Cuts a showdown short, for a quick reader. */
  next(): void {
    const { duel, skippable } = this.#state;
    if (duel && skippable) this.#show(advance(duel, this.#world.random));
  }

  finish(): void {
    const { duel } = this.#state;
    if (duel && duel.match.turn.kind !== "over") this.#show(finish(duel));
  }

  /** Goes to the start card. An unfinished match waits there, stopped, until it is resumed or given up. */
  restart(): void {
    const { duel } = this.#state;
    const leftDuel = duel?.phase === "over" ? undefined : (duel ?? this.#state.leftDuel);
    if (leftDuel) storeDuel(this.#memory, leftDuel, true);
    else this.#memory.duel.clear();
    this.#world.speaker.stop();
    this.#update({ duel: undefined, leftDuel, renaming: false, skippable: false });
    this.#schedule();
  }

  resume(): void {
    const { leftDuel } = this.#state;
    if (leftDuel) this.#show(leftDuel);
  }

  /** Moves a score that an earlier release kept by a deck's name to its id, before the name can change. */
  #claimScores(): void {
    for (const [id, theme] of this.themes) if (this.shelf.get(id)) this.#best.record(theme, 0, id);
  }

  #adopt(preferences: Preferences): void {
    if (preferences.muted) this.#world.speaker.stop();
    this.#update({ preferences });
  }

  #show(duel: Duel, sound = soundOf(duel)): void {
    storeDuel(this.#memory, duel);
    const { setup, scores } = viewOf(duel.match, PLAYER);
    this.#best.record(setup.theme, scores[PLAYER], duel.deck);
    if (sound && !this.#state.preferences.muted) this.#world.speaker.play(sound);
    this.#update({ duel, leftDuel: undefined, dialog: undefined, skippable: false });
    this.#schedule();
  }

  #schedule(): void {
    for (const cancel of this.#timers.splice(0)) cancel();
    const { duel, dialog } = this.#state;
    const delay = duel && PACE[duel.phase];
    if (!delay || dialog) return;
    const { clock, random } = this.#world;
    this.#timers.push(clock.after(delay, () => this.#show(advance(duel, random))));
    if (duel.phase === "showing")
      this.#timers.push(clock.after(LOOK_MS, () => this.#update({ skippable: true })));
  }

  #update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    this.#changes.emit(this.#state);
  }
}
