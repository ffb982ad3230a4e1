import type { Seat } from "../contract/game.js";
import type { Work } from "./limits.js";
import { Column } from "./tables.js";

const NO_DECISION = -1;

/** One seat's choice in one view. A strategy has odds for each. */
export interface Decision {
  readonly seat: Seat;
  readonly viewHash: number;
  readonly actionsHash: number;
  /** Where its actions begin, in a list of the actions of every decision. */
  readonly first: number;
  readonly count: number;
}

/** A step from one node to another. */
export interface Edge {
  readonly target: number;
  probability: number;
  /** By seat, a hash of what the step showed, or 0 if it showed nothing. */
  readonly seen: readonly number[];
}

/**
 * A game that has been walked, in flat lists. A node is a number. It comes after all the nodes that
 * it leads to, so the start of the game is the last. A position that is reached twice is one node.
 */
export class Graph {
  readonly seats: number;
  readonly decisions: Decision[] = [];
  actionCount = 0;
  positions = 0;
  /** How many nodes have a decision. */
  decisionNodes = 0;
  /** What the payoffs of every ending sum to. */
  total = 0;

  /** By node, an index into `decisions`. A node with none is chance's, or has no edges and is an ending. */
  readonly #decision = new Column(Int32Array);
  /** By node, the first seat's. */
  readonly payoff = new Column(Float64Array);
  /** A node's edges run from its entry up to the next node's. */
  readonly firstEdge = new Column(Int32Array);
  readonly target = new Column(Int32Array);
  readonly probability = new Column(Float64Array);
  readonly seen = [new Column(Float64Array), new Column(Float64Array)];

  constructor(seats: number) {
    this.seats = seats;
    this.firstEdge.push(0);
  }

  get root(): number {
    return this.payoff.length - 1;
  }

  decisionAt(node: number): Decision | undefined {
    const index = this.#decision.items[node];
    return index === NO_DECISION ? undefined : this.decisions[index];
  }

  add(edges: readonly Edge[], { decision = NO_DECISION, payoff = 0 } = {}): number {
    for (const { target, probability, seen } of edges) {
      this.target.push(target);
      this.probability.push(probability);
      this.seen.forEach((column, seat) => column.push(seat < seen.length ? seen[seat] : 0));
    }
    if (decision !== NO_DECISION) this.decisionNodes++;
    this.firstEdge.push(this.target.length);
    this.#decision.push(decision);
    this.payoff.push(payoff);
    return this.root;
  }

  /**
   * Works out the start's value from the endings back. Chance's node has the mean of what follows.
   *
   * @param choose - Gives a decision's value from those of its actions.
   */
  *backUp(
    choose: (decision: Decision, values: number[]) => number,
    valueOfEnding = (node: number) => this.payoff.items[node],
  ): Work<number> {
    const values = new Float64Array(this.root + 1);
    for (let node = 0; node <= this.root; node++) {
      const below: number[] = [];
      let mean = 0;
      for (let at = this.firstEdge.items[node]; at < this.firstEdge.items[node + 1]; at++) {
        const value = values[this.target.items[at]];
        below.push(value);
        mean += this.probability.items[at] * value;
      }
      const decision = this.decisionAt(node);
      if (decision) values[node] = choose(decision, below);
      else values[node] = below.length > 0 ? mean : valueOfEnding(node);
      if (node % 16_384 === 16_383) yield;
    }
    return values[this.root];
  }

  /** How many nodes there are if a position counts once for each way of reaching it. */
  treeSize(): number {
    const sizes = new Float64Array(this.root + 1).fill(1);
    for (let node = 0; node <= this.root; node++) {
      for (let at = this.firstEdge.items[node]; at < this.firstEdge.items[node + 1]; at++) {
        sizes[node] += sizes[this.target.items[at]];
      }
    }
    return sizes[this.root];
  }
}

/** Values are the first seat's, so it wants the highest and the second seat the lowest. */
export const bestFor = (seat: Seat, values: readonly number[]) =>
  values.reduce((a, b) => (seat === 0 ? Math.max(a, b) : Math.min(a, b)));
