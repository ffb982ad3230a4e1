// A game with secrets, in sequence form. An information set is a decision together with all that
// its seat has seen and done before it. A sequence is one action at one information set, and
// sequence 0 stands for not having acted yet. An ending is reached if each seat plays its last
// sequence before it, so a pass over the endings takes the place of a pass over the tree.
import type { Seat } from "../contract/game.js";
import type { Graph } from "./graph.js";
import { hash } from "./hash.js";
import { MAX_NODES, tooLarge, type Work } from "./limits.js";
import { Column, HashIndex } from "./tables.js";

/** One seat's information sets. Each comes after the one that leads to it. */
class InformationSets {
  readonly #firstSequences = new HashIndex();
  /** By set: the sequence that leads to it, and where its decision's odds begin. */
  readonly parent = new Column(Int32Array);
  readonly firstAction = new Column(Int32Array);
  /** A set's sequences run from its entry up to the next set's. */
  readonly firstSequence = new Column(Int32Array);
  /** By ending, the seat's last sequence before it. */
  readonly lastSequence = new Column(Int32Array);

  constructor() {
    this.firstSequence.push(1);
  }

  get sequences(): number {
    return this.firstSequence.items[this.parent.length];
  }

  /** The first sequence of the set with this memory, which is added if it is new. */
  find(memory: number, parent: number, firstAction: number, actions: number): number {
    let first = this.#firstSequences.get(memory);
    if (first === undefined) {
      first = this.sequences;
      this.#firstSequences.set(memory, first);
      this.parent.push(parent);
      this.firstAction.push(firstAction);
      this.firstSequence.push(first + actions);
    }
    return first;
  }
}

/** Follows every path through the graph, since what a seat remembers depends on the path. */
export function* sequenceForm(graph: Graph): Work<SequenceForm> {
  if (graph.treeSize() > MAX_NODES) throw tooLarge();
  const sets = [new InformationSets(), new InformationSets()];
  const payoffs = new Column(Float64Array);
  // By seat, a path has the last sequence, and a hash of that and of all that was seen since.
  const paths = [{ node: graph.root, chance: 1, sequences: [0, 0], memories: [0, 0] }];
  for (let path = paths.pop(), count = 1; path; path = paths.pop(), count++) {
    const { node, chance, sequences, memories } = path;
    const start = graph.firstEdge.items[node];
    const end = graph.firstEdge.items[node + 1];
    if (start === end && graph.payoff.items[node] !== 0) {
      payoffs.push(chance * graph.payoff.items[node]);
      sets.forEach(({ lastSequence }, seat) => lastSequence.push(sequences[seat]));
    }
    const decision = graph.decisionAt(node);
    const actor = decision?.seat ?? -1;
    const first = decision
      ? sets[actor].find(memories[actor], sequences[actor], decision.first, decision.count)
      : 0;
    for (let edge = start; edge < end; edge++) {
      const sequence = first + edge - start;
      paths.push({
        node: graph.target.items[edge],
        chance: chance * graph.probability.items[edge],
        sequences: sequences.map((last, seat) => (seat === actor ? sequence : last)),
        memories: memories.map((before, seat) => {
          const memory = seat === actor ? sequence : before;
          const seen = graph.seen[seat].items[edge];
          return seen === 0 ? memory : hash([memory, seen]);
        }),
      });
    }
    if (count % 4096 === 0) yield;
  }
  return new SequenceForm(graph, sets, payoffs.toArray());
}

export class SequenceForm {
  /** Whether a seat can come to one view by ways that it could tell apart. */
  readonly viewsForget: boolean;
  readonly #seats: number;
  readonly #sides: readonly ReturnType<typeof sideOf>[];
  /** By ending, the first seat's payoff times the probability of chance's part in it. */
  readonly #payoffs: Float64Array;

  constructor(graph: Graph, sets: readonly InformationSets[], payoffs: Float64Array) {
    this.viewsForget = sets[0].parent.length + sets[1].parent.length > graph.decisions.length;
    this.#seats = graph.seats;
    this.#sides = sets.map(sideOf);
    this.#payoffs = payoffs;
  }

  /** Has a seat play these odds from now on, and adds how often it takes each action to `counts`. */
  play(seat: Seat, odds: Float64Array, counts?: Float64Array, weight = 1): void {
    const { parent, firstAction, firstSequence, reach } = this.#sides[seat];
    for (let set = 0; set < parent.length; set++) {
      const before = reach[parent[set]];
      const end = firstSequence[set + 1];
      for (let at = firstSequence[set], action = firstAction[set]; at < end; at++, action++) {
        reach[at] = before * odds[action];
        if (counts) counts[action] += weight * reach[at];
      }
    }
  }

  /**
   * A seat's value against the other's play, with the second seat's counted as minus the first's.
   *
   * @param odds - How the seat plays. Without them it plays its best reply.
   * @param regrets - Takes how much better than the odds each action would have done.
   */
  value(seat: Seat, odds?: Float64Array, regrets?: Float64Array): number {
    const { parent, firstAction, firstSequence, lastSequence, values } = this.#sides[seat];
    const { lastSequence: othersLast, reach } = this.#sides[1 - seat];
    const payoffs = this.#payoffs;
    const sign = seat === 0 ? 1 : -1;
    values.fill(0);
    for (let ending = 0; ending < payoffs.length; ending++) {
      values[lastSequence[ending]] += sign * payoffs[ending] * reach[othersLast[ending]];
    }
    for (let set = parent.length - 1; set >= 0; set--) {
      const start = firstSequence[set];
      const end = firstSequence[set + 1];
      const toAction = firstAction[set] - start;
      let value = odds ? 0 : -Infinity;
      for (let at = start; at < end; at++) {
        value = odds ? value + odds[at + toAction] * values[at] : Math.max(value, values[at]);
      }
      if (regrets)
        for (let at = start; at < end; at++) regrets[at + toAction] += values[at] - value;
      values[parent[set]] += value;
    }
    return values[0];
  }

  /** It leaves both seats playing these odds. */
  exploitability(odds: Float64Array): number {
    this.play(0, odds);
    this.play(1, odds);
    return Math.max(0, this.value(0) + this.value(1)) / this.#seats;
  }
}

const sideOf = (sets: InformationSets) => ({
  parent: sets.parent.toArray(),
  firstAction: sets.firstAction.toArray(),
  firstSequence: sets.firstSequence.toArray(),
  lastSequence: sets.lastSequence.toArray(),
  /** By sequence, the probability that the seat's own choices lead to it. */
  reach: new Float64Array(sets.sequences).fill(1),
  values: new Float64Array(sets.sequences),
});
