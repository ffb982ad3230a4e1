import type { Game, GameOver } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { Unsolvable } from "./limits.js";

/** Reads what each ending is worth, and checks that the endings together make a game to solve. */
export class Payoffs {
  readonly #game: Game;
  #first: { readonly ending: GameOver; readonly total: number } | undefined;
  #hasWinners = false;
  #scoresDiffer = false;
  largest = 1;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The first seat's payoff. */
  of(ending: GameOver): number {
    const { winners, scores } = ending;
    if (this.#game.playsFor !== "score") {
      this.#first ??= { ending, total: 0 };
      this.#hasWinners ||= winners.length > 0;
      this.#scoresDiffer ||= !sameJson(scores, this.#first.ending.scores);
      return Number(winners.includes(0)) - Number(winners.includes(1));
    }
    if (scores?.length !== this.#game.seats || !scores.every(Number.isFinite)) {
      const message = 'With playsFor: "score", every ending needs scores: a number for each seat.';
      throw new Unsolvable("no-payoffs", message);
    }
    const total = scores.length === 2 ? scores[0] + scores[1] : 0;
    this.#first ??= { ending, total };
    this.largest = Math.max(this.largest, ...scores.map(Math.abs));
    if (Math.abs(total - this.#first.total) > 1e-9 * this.largest) {
      const [one, other] = [this.#first.ending.scores, scores].map((pair) => pair?.join(" and "));
      const found = `one ending has ${one}, and another has ${other}`;
      throw new Unsolvable("not-constant-sum", `The scores must sum to a constant, but ${found}.`);
    }
    return scores[0];
  }

  /** What the payoffs sum to, once every ending has been read. */
  total(): number {
    if (this.#hasWinners || !this.#scoresDiffer) return this.#first?.total ?? 0;
    const message = 'Nobody ever wins, so any play is as good as another. Say playsFor: "score".';
    throw new Unsolvable("no-payoffs", message);
  }
}
