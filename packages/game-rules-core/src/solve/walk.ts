// The one pass over a game's rules. All that follows works on the graph that it gives.
import type { Actor, Game, Seat, Turn } from "../contract/game.js";
import { range } from "../kit/lists.js";
import { Draws, hashOfState } from "./draws.js";
import { bestFor, Graph, type Edge } from "./graph.js";
import { hash, hashInAnyOrder } from "./hash.js";
import { MAX_NODES, tooLarge, Unsolvable, type Work } from "./limits.js";
import { Payoffs } from "./payoffs.js";
import { applyOwn, refuseIfVast } from "./random-play.js";
import { HashIndex } from "./tables.js";

const MAX_ACTIONS = 2000;
/** Play that is cut short at `MAX_ACTIONS` may move a value by no more than this. */
const NEGLIGIBLE = 1e-9;
const NODES_A_PAUSE = 256;
const NODES_BEFORE_ESTIMATE = 20_000;
const BEING_WALKED = -1;

/** A state, and all that the walk needs to read from it. */
interface Position {
  readonly state: unknown;
  readonly turn: Turn;
  /** By seat. Nobody decides anything at an ending, so it has none. */
  readonly seats: readonly SeatPosition[];
  readonly hash: number;
}

interface SeatPosition {
  readonly view: unknown;
  readonly viewHash: number;
  readonly actions: readonly unknown[];
  readonly actionsHash: number;
  /** The events of the step that led here, as the seat saw them. */
  readonly events: readonly unknown[];
  /** It is 0 if there are none. */
  readonly eventsHash: number;
  /** A hash of the view and the turn. */
  readonly shown: number;
}

/** It yields each visit that it needs, and is sent that visit's node. No game overflows the stack. */
type Visit<T = number> = Generator<Visit, T, number>;

type DecisionListener = (view: unknown, seat: Seat, actions: readonly unknown[]) => void;

const endless = (cause: string) =>
  new Unsolvable("endless", `The game can go on for ever: ${cause}. Limit its rounds.`);
const tooLong = () => endless("play has not ended after 2,000 actions");

export class Walk {
  readonly #game: Game;
  readonly #onDecision: DecisionListener | undefined;
  readonly #payoffs: Payoffs;
  readonly #draws = new Draws();
  readonly #graph: Graph;
  readonly #nodes = new HashIndex();
  readonly #decisions = [new HashIndex(), new HashIndex()];
  readonly #cutShort = new Set<number>();
  readonly #visits: Visit[] = [];

  /** @param onDecision - Called once for each decision, in the order of `Graph.decisions`. */
  constructor(game: Game, onDecision?: DecisionListener) {
    this.#game = game;
    this.#onDecision = onDecision;
    this.#graph = new Graph(game.seats);
    this.#payoffs = new Payoffs(game);
  }

  *run(): Work<Graph> {
    const game = this.#game;
    const graph = this.#graph;
    const visits = this.#visits;
    if (game.seats > 2) {
      throw new Unsolvable("too-many-seats", `The game has ${game.seats} seats, not one or two.`);
    }
    visits.push(this.#visit(this.#read(game.initial, []), 1));
    for (let node = 0, nodes = 1; visits.length > 0;) {
      const next = visits[visits.length - 1].next(node);
      if (next.done) {
        node = next.value;
        visits.pop();
        continue;
      }
      visits.push(next.value);
      if (++nodes > MAX_NODES) throw tooLarge();
      if (nodes === NODES_BEFORE_ESTIMATE) yield* refuseIfVast(game);
      if (nodes % NODES_A_PAUSE === 0) yield { nodes };
    }
    if ((yield* this.#chanceOfCuttingShort()) * this.#payoffs.largest > NEGLIGIBLE) throw tooLong();
    graph.total = this.#payoffs.total();
    graph.positions = this.#nodes.size;
    return graph;
  }

  #read(state: unknown, allEvents: readonly unknown[]): Position {
    const game = this.#game;
    const turn = game.turn(state);
    const inTurn: readonly Seat[] = turn.kind === "players" ? turn.seats : [];
    const seats = range(turn.kind === "over" ? 0 : game.seats).map((seat) => {
      const view = game.view(state, seat);
      const viewHash = hash(view);
      const actions = inTurn.includes(seat) ? game.legalActions(state, seat) : [];
      const events = allEvents
        .map((event) => game.viewEvent(event, seat))
        .filter((event) => event !== undefined);
      const actionsHash = hash(actions);
      const eventsHash = events.length && hash(events);
      const shown = hash([viewHash, inTurn]);
      return { view, viewHash, actions, actionsHash, events, eventsHash, shown };
    });
    // This comes last, since any reading above may have drawn a card of a shuffle.
    return { state, turn, seats, hash: hashOfState(state) };
  }

  /** @param reach - The probability that chance does its part in coming this way. */
  *#visit(position: Position, reach: number): Visit {
    const graph = this.#graph;
    const { turn } = position;
    let node = this.#nodes.get(position.hash);
    if (node === BEING_WALKED) throw endless("a position can come back");
    if (node !== undefined) return node;
    if (turn.kind !== "over" && this.#visits.length > MAX_ACTIONS) {
      if (reach > NEGLIGIBLE) throw tooLong();
      this.#cutShort.add(graph.add([]));
      return graph.root;
    }

    this.#nodes.set(position.hash, BEING_WALKED);
    if (turn.kind === "over") {
      node = graph.add([], { payoff: this.#payoffs.of(turn) });
    } else if (turn.kind === "chance") {
      node = graph.add(yield* this.#step(position, "chance", this.#outcomes(position), reach));
    } else {
      // Where both seats may act, either may be first in a real match, so a coin decides.
      const edges: Edge[] = [];
      for (const seat of turn.seats) {
        const target = yield* this.#decide(position, seat, reach);
        edges.push({ target, probability: 1 / turn.seats.length, seen: [] });
      }
      node = this.#oneEdge(edges).target;
    }
    this.#nodes.set(position.hash, node);
    return node;
  }

  #outcomes({ state }: Position): () => unknown {
    const listed = this.#game.chanceOutcomes(state)?.filter(({ probability }) => probability > 0);
    return listed
      ? () => listed[this.#draws.draw(listed.length, (way) => listed[way].probability)].action
      : () => this.#game.sampleChance(state, this.#draws);
  }

  *#decide(position: Position, seat: Seat, reach: number): Visit {
    const decision = this.#decision(seat, position.seats[seat]);
    const edges: Edge[] = [];
    for (const action of position.seats[seat].actions) {
      edges.push(this.#oneEdge(yield* this.#step(position, seat, () => action, reach)));
    }
    return this.#graph.add(edges, { decision });
  }

  /** Its index among the graph's decisions, to which it is added if it is new. */
  #decision(seat: Seat, { view, viewHash, actions, actionsHash }: SeatPosition): number {
    const { decisions, actionCount: first } = this.#graph;
    const count = actions.length;
    let index = this.#decisions[seat].get(viewHash);
    if (index === undefined && count > 0) {
      index = decisions.push({ seat, viewHash, actionsHash, first, count }) - 1;
      this.#graph.actionCount += count;
      this.#decisions[seat].set(viewHash, index);
      this.#onDecision?.(view, seat, actions);
    }
    if (index !== undefined && decisions[index].actionsHash === actionsHash) return index;
    const fault = count === 0 ? "no legal action" : "two different lists of actions";
    const message = `Seat ${seat} has ${fault} in the view ${JSON.stringify(view)}.`;
    throw new Unsolvable("inconsistent-game", message);
  }

  /** One edge for each result of an action. Even a player's has several, if it draws a card. */
  *#step(from: Position, actor: Actor, action: () => unknown, reach: number): Visit<Edge[]> {
    const edges: Edge[] = [];
    let deals: Map<number, Edge> | undefined;
    const runs = this.#draws.each(() => {
      const { state, events } = applyOwn(this.#game, from.state, actor, action());
      return this.#read(state, events);
    });
    for (const { result, probability, readsCards } of runs) {
      const target = yield this.#visit(result, reach * probability);
      const seen = result.seats.map(({ shown, eventsHash }, seat) =>
        eventsHash === 0 && shown === from.seats[seat].shown ? 0 : hash([shown, eventsHash]),
      );
      const edge = { target, probability, seen };
      if (readsCards) {
        // A hand that is dealt in another order is the same hand.
        const deal = hash([target, ...result.seats.map(({ events }) => hashInAnyOrder(events))]);
        const same = (deals ??= new Map<number, Edge>()).get(deal);
        if (same) {
          same.probability += probability;
          continue;
        }
        deals.set(deal, edge);
      }
      edges.push(edge);
    }
    return edges;
  }

  /** If there are several edges, it leads to a node of chance's that has them. */
  #oneEdge(edges: readonly Edge[]): Edge {
    return edges.length === 1
      ? edges[0]
      : { target: this.#graph.add(edges), probability: 1, seen: [] };
  }

  /** When the seats do all that they can to keep the game going. */
  *#chanceOfCuttingShort(): Work<number> {
    if (this.#cutShort.size === 0) return 0;
    return yield* this.#graph.backUp(
      (_, chances) => bestFor(0, chances),
      (node) => Number(this.#cutShort.has(node)),
    );
  }
}
