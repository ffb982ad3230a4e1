// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration
// guesses the secrets afresh and plays a game out: by what has done well so far where it has been
// before, and at random from there on.
//
// A decision is known by what can be seen at it, not by the path to it. So chance needs no nodes of
// its own, move orders that meet share what they learn, and nobody's plan can depend on a card or
// a simultaneous move that is hidden from them.
import type { Game, Seat, Viewer } from "../game.js";
import { pick } from "../kit/lists.js";
import type { Random } from "../random.js";
import { unwrap } from "../result.js";
import { fingerprint } from "./fingerprint.js";
import { Payoffs, Tally } from "./payoffs.js";

/** The weight of curiosity in UCB1, for payoffs from 0 to 1. */
const EXPLORATION = 0.7;

/** One action at one decision. */
class Option extends Tally {
  /** How often it was legal, which may depend on the guess. */
  offered = 0;
}

/** By the action's fingerprint. */
type Decision = Map<number, Option>;

export class Search {
  readonly #game: Game;
  readonly #seat: Seat;
  readonly #random: Random;
  readonly #payoffs: Payoffs;
  /** By seat, and then by the view's fingerprint. */
  readonly #decisions: Map<number, Decision>[] = [];
  readonly #root: Decision = new Map();

  constructor(game: Game, seat: Seat, random: Random) {
    this.#game = game;
    this.#seat = seat;
    this.#random = random;
    this.#payoffs = new Payoffs(game.seats);
  }

  /** Plays one game from a guess at the present state, and learns from how it ends. */
  iterate(state: unknown, maxActions: number): void {
    const [game, random] = [this.#game, this.#random];
    const taken = new Map<Decision, { seat: Seat; option: Option }>();
    let onKnownGround = true;
    let turn = game.turn(state);

    for (let actions = 0; turn.kind !== "over" && actions < maxActions; actions++) {
      if (turn.kind === "chance") {
        state = unwrap(game.apply(state, "chance", game.sampleChance(state, random))).state;
      } else {
        const seat = turn.seats.includes(this.#seat) ? this.#seat : turn.seats[0];
        const legal = game.legalActions(state, seat);
        let action = pick(legal, random);
        if (onKnownGround && legal.length > 1) {
          const decision = actions === 0 ? this.#root : this.#decisionAt(state, seat);
          // Round a loop, the same choice would be made for ever.
          if (!taken.has(decision)) {
            const chosen = this.#choose(decision, legal);
            taken.set(decision, { seat, option: chosen.option });
            onKnownGround = chosen.option.games > 0;
            action = chosen.action;
          }
        }
        state = unwrap(game.apply(state, seat, action)).state;
      }
      turn = game.turn(state);
    }
    for (const { seat, option } of taken.values()) this.#payoffs.record(option, seat, turn);
  }

  /** The action that was tried most, which is a steadier guide than the best mean. */
  best<Action>(legal: readonly Action[]): Action {
    const merits = legal.map((action) => {
      const option = this.#root.get(fingerprint(action));
      return option ? option.games + this.#payoffs.mean(option) : 0;
    });
    return legal[merits.indexOf(merits.reduce((a, b) => Math.max(a, b)))];
  }

  /**
   * Another seat's decisions are told apart by what is public. Its own secrets are drawn afresh each
   * time, so by its own view hardly any decision would come up twice, and it would play at random.
   */
  #decisionAt(state: unknown, seat: Seat): Decision {
    const viewer: Viewer = seat === this.#seat ? seat : "spectator";
    const key = fingerprint(this.#game.view(state, viewer), this.#game.setup);
    const known = (this.#decisions[seat] ??= new Map<number, Decision>());
    let decision = known.get(key);
    if (!decision) known.set(key, (decision = new Map<number, Option>()));
    return decision;
  }

  /** Any action that is untried, or else the one with the highest upper confidence bound. */
  #choose(decision: Decision, legal: readonly unknown[]): { action: unknown; option: Option } {
    const untried: unknown[] = [];
    let best: { action: unknown; option: Option; bound: number } | undefined;
    for (const action of legal) {
      const option = decision.get(fingerprint(action));
      if (!option) {
        untried.push(action);
        continue;
      }
      const curiosity = EXPLORATION * Math.sqrt(Math.log(++option.offered) / option.games);
      const bound = this.#payoffs.mean(option) + curiosity;
      if (!best || bound > best.bound) best = { action, option, bound };
    }
    if (best && untried.length === 0) return best;

    const [action, option] = [pick(untried, this.#random), new Option()];
    option.offered = 1;
    decision.set(fingerprint(action), option);
    return { action, option };
  }
}
