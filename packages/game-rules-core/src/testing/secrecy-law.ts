import type { Game, Move, Viewer } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { pick, range, sample } from "../kit/lists.js";
import { accepted, difference, eventsSeen, nameOf, same, viewersOf } from "./assertions.js";
import { Breach, breachAfter } from "./failure.js";
import { DEFAULT_RUNS, type Finding } from "./find-breach.js";
import { secretsIn, type Secret } from "./hidden-actions.js";
import { show } from "./json.js";
import { inspect, probes, unlistedIn, type Playout } from "./playout.js";

/**
 * A redraw replays its history, perhaps many times, so a late position costs far more than an early
 * one. A position is charged its number of actions plus `BASE_COST`, and all the games of one run
 * together may spend `ALLOWANCE`.
 */
const [BASE_COST, ALLOWANCE] = [10, 5000];

/** How many redraws are asked, in each game, to change a secret that none has changed yet. */
const ATTEMPTS = 20;

/** How many actions a viewer tries, to learn from the refusals. */
const TRIED = 12;

/** The secrecy law, which also keeps track of what its redraws have left untested. */
export class Secrecy {
  /** The names of the secrets that some redraw has changed. */
  readonly #changed = new Set<string>();
  /** The other secrets, each with the game in which it was first found. */
  readonly #unchanged = new Map<string, Secret & { game: Game; past: readonly Move[] }>();
  /** The last game that was checked with a `redraw` of the author's. */
  #game: Game | undefined;
  #hasRedrawn = false;

  readonly check = (playout: Playout): void => {
    const { game, history, options, random } = playout;
    const redraw = options.redraw ?? game.redraw?.bind(game) ?? "none";
    if (redraw === "none") return nothingIsHidden(playout);
    const actions = probes(playout);
    const redrawAt = (index: number, viewer: Viewer) => {
      const past = history.slice(0, index);
      try {
        const other = redraw({ game, history: past, viewer, random });
        if (sameJson(past, other)) return;
        this.#hasRedrawn = true;
        const tried = [...sample(actions, TRIED, random), ...unlistedIn(playout)];
        checkForLeak(playout, past, other, viewer, tried);
        for (const { name, valuesIn } of this.#unchanged.values()) {
          if (sameJson(valuesIn(past), valuesIn(other))) continue;
          this.#changed.add(name);
          this.#unchanged.delete(name);
        }
      } catch (error) {
        throw breachAfter(past, error);
      }
    };

    for (const secret of secretsIn(playout)) {
      const { name, index, hiddenFrom } = secret;
      if (!this.#changed.has(name) && !this.#unchanged.has(name)) {
        this.#unchanged.set(name, { ...secret, game, past: history.slice(0, index) });
      }
      for (let attempt = 0; attempt < ATTEMPTS && this.#unchanged.has(name); attempt++) {
        redrawAt(index, pick(hiddenFrom, random));
      }
    }
    for (const { index, viewer } of affordable(playout)) redrawAt(index, viewer);
    // A game's own redraw comes from the kit, which gives one even where there is nothing to hide.
    if (options.redraw) this.#game = game;
  };

  /** To be asked once every game has been checked. */
  readonly untested = (): Finding | undefined => {
    for (const { name, hiddenFrom, game, past } of this.#unchanged.values()) {
      const hidden = `${name}, which the game hides from ${nameOf(hiddenFrom[0])}`;
      const message = `redraw never changes ${hidden}, so a leak of it would not be found.`;
      return { game, breach: breachAfter(past, new Breach(message)) };
    }
    if (this.#hasRedrawn || !this.#game) return undefined;
    const breach = new Breach("redraw never changed a history, so secrecy went untested.");
    return { game: this.#game, breach };
  };
}

/** The positions to redraw: one from anywhere in the game, and as many early ones as `ALLOWANCE` pays for. */
function affordable({ game, options, inspected, random }: Playout) {
  const all = inspected.flatMap((index) =>
    viewersOf(game).map((viewer) => ({ index, viewer, order: random.int(1, 1000) * index })),
  );
  let left = ALLOWANCE / Math.min(options.runs ?? DEFAULT_RUNS, DEFAULT_RUNS);
  const early = all
    .sort((a, b) => a.order - b.order)
    .filter(({ index }) => index > 0 && (left -= index + BASE_COST) > 0);
  return [...new Set([...early, pick(all, random)])].sort((a, b) => a.index - b.index);
}

/** Compares all that a viewer can learn from two histories, by looking and by trying actions. */
function checkForLeak(
  { game, states, events }: Playout,
  history: readonly Move[],
  other: readonly Move[],
  viewer: Viewer,
  tried: readonly unknown[],
): void {
  let fork = 0;
  while (fork < history.length && sameJson(history[fork], other[fork])) fork++;
  const change = `redraw's first change is to action ${fork + 1}, which becomes ${show(other[fork])}`;

  let state = states[fork];
  const otherEvents = other.slice(fork).flatMap((move) => {
    const context = `For ${nameOf(viewer)}, redraw gave a history that cannot be played, since `;
    const transition = accepted(game, state, move, context);
    state = transition.state;
    return transition.events;
  });

  const seats = viewer === "spectator" ? [] : [viewer];
  const knowledge = (state: unknown, events: readonly unknown[]) =>
    Object.entries({
      turn: game.turn(state),
      view: game.view(state, viewer),
      events: eventsSeen(game, events, viewer),
      "legal actions": seats.flatMap((seat) => game.legalActions(state, seat)),
      refusals: seats.flatMap((seat) =>
        tried.map((action) => game.apply(state, seat, action)).map((it) => it.ok || it.error),
      ),
    });
  const truth = knowledge(states[history.length], events.slice(fork, history.length).flat());
  for (const [at, [part, fiction]] of knowledge(state, otherEvents).entries()) {
    const leak = difference(truth[at][1], fiction);
    if (!leak) continue;
    throw new Breach(`For ${nameOf(viewer)}, a secret shows in the ${part}${leak}\n${change}`);
  }
}

function nothingIsHidden(playout: Playout): void {
  const { game, history, events } = playout;
  const complaint = (what: string, viewer: Viewer) =>
    `The game hides ${what} from ${nameOf(viewer)}, so it needs a redraw`;
  for (const { name, index, hiddenFrom } of secretsIn(playout)) {
    throw breachAfter(history.slice(0, index), new Breach(`${complaint(name, hiddenFrom[0])}.`));
  }
  const check = (_: unknown, index: number) => {
    for (const viewer of viewersOf(game)) {
      const told = events[index - 1];
      same(complaint("events", viewer), told, eventsSeen(game, told, viewer));
    }
  };
  inspect(playout, check, range(history.length + 1).slice(1));
}
