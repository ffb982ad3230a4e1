import {
  playBots,
  saveMatch,
  seededRandom,
  startMatch,
  type AskingBot,
  type Game,
  type Move,
  type StateOf,
} from "goose-rules";

/** The same whole games, for several engines to play. */
export interface Race {
  /** What is counted, in the plural. */
  readonly unit: string;
  /** How many of them one pass over the games has. */
  readonly count: number;
  /** Each plays every game once, and says how they ended. All must say the same. */
  readonly engines: Readonly<Record<string, () => unknown[]>>;
}

/** The actions of some games between bots; the seed of each is its index. */
export function recordGames<G extends Game>(game: G, bot: AskingBot<G>, games: number) {
  return Array.from({ length: games }, (_, seed): readonly Move<G>[] => {
    const match = playBots(startMatch(game, { seed }), [bot, bot], seededRandom(seed));
    return saveMatch(match).actions;
  });
}

/** Plays moves through the bare contract, asking for the turn before each as a host would. */
export function applyAll<G extends Game>(game: G, moves: readonly Move<G>[]): StateOf<G> {
  let state = game.initial;
  for (const { actor, action } of moves) {
    if (game.turn(state).kind === "over") break;
    const result = game.apply(state, actor, action);
    if (!result.ok) throw new Error(result.error.message);
    state = result.value.state;
  }
  return state;
}

export function winnersOf(turn: ReturnType<Game["turn"]>) {
  return turn.kind === "over" ? turn.winners : undefined;
}
