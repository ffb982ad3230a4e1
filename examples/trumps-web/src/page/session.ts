import { OutputListener, type Clock, type WebStorage } from "nullables/browser";
import { viewOf, type Random, type Theme } from "trumps-rules";
import { BestScores } from "./best-scores.js";
import { MAX_NAME_LENGTH, OWN_THEME, PLAYER } from "./choices.js";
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
import { defaultPreferences, openMemory, type Memory, type Preferences } from "./memory.js";
import { checkPlayable } from "./playable.js";
import type { Sound, Speaker } from "./speaker.js";
import { resumeDuel, storeDuel } from "./stored-duel.js";
import { clip, showsSomething } from "./text.js";

export interface World {
  readonly local: WebStorage;
  readonly session: WebStorage;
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
  readonly ownTheme?: Theme;
  /** Set if the browser would not store it. */
  readonly ownThemeUnsaved?: boolean;
  readonly duel?: Duel;
  /** The match that Restart put aside. */
  readonly leftDuel?: Duel;
}

/** One player's visit: all that the page shows, and all that they can do. It owns the only timer. */
export class Session {
  readonly #world: World;
  readonly #memory: Memory;
  readonly #best: BestScores;
  readonly #changes = OutputListener.create<State>();
  #state: State;
  #cancelTimer?: () => void;

  constructor(world: World) {
    this.#world = world;
    const memory = (this.#memory = openMemory(world.local, world.session));
    this.#best = new BestScores(memory, [...world.themes.values()]);
    const name = memory.name.read();
    this.#state = {
      name,
      preferences: memory.preferences.read() ?? defaultPreferences,
      ownTheme: this.#storedTheme(),
      ...(name !== undefined && resumeDuel(memory, world.random)),
    };
    this.#schedule();
    world.local.onChange(({ key }) => {
      this.#best.refresh();
      if (key === memory.ownTheme.key) this.#update({ ownTheme: this.#storedTheme() });
      this.#adopt(memory.preferences.read() ?? this.#state.preferences);
    });
  }

  get state(): State {
    return this.#state;
  }

  get themes(): ReadonlyMap<string, Theme> {
    const { ownTheme } = this.#state;
    return ownTheme ? new Map(this.#world.themes).set(OWN_THEME, ownTheme) : this.#world.themes;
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

  /** Chooses the player's own theme, or with none, forgets it. */
  useOwnTheme(ownTheme: Theme | undefined): void {
    const stored = ownTheme !== undefined && this.#memory.ownTheme.write(ownTheme);
    if (!stored) this.#memory.ownTheme.clear();
    this.#memory.tabTheme.clear();
    this.#update({ ownTheme, ownThemeUnsaved: ownTheme && !stored });
    if (ownTheme) this.prefer({ theme: OWN_THEME });
  }

  /** The match waits while a dialog covers it. */
  showDialog(dialog: State["dialog"]): void {
    this.#update({ dialog });
    this.#schedule();
  }

  start(): void {
    const { length, level } = this.#state.preferences;
    const match = deal(this.theme, length, this.#world.random);
    this.#show({ match, level, phase: "choosing", scoreToBeat: this.bestScore }, "deal");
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

  #storedTheme(): Theme | undefined {
    const theme = checkPlayable(this.#memory.tabTheme.read() ?? this.#memory.ownTheme.read());
    return theme.ok ? theme.value : undefined;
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
