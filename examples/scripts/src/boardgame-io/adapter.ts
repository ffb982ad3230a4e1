// Any game of this family as a boardgame.io game. boardgame.io shares whatever it is not told to
// hide, so each numbered comment closes one way by which a secret would reach a client.
import type { Game as Boardgame, LongFormMove } from "boardgame.io";
import {
  unwrap,
  type ActionOf,
  type Game,
  type Random,
  type StateOf,
  type ViewOf,
} from "game-rules-core";
import { ActivePlayers, INVALID_MOVE } from "./library.js";

/** boardgame.io's `G`: the state on the server, and a view on a client. */
export interface Table<G extends Game> {
  readonly state?: StateOf<G>;
  readonly view?: ViewOf<G>;
}

// 1. Chance comes from `random`, since boardgame.io's own seed is in the initial state.
export function asBoardgame<G extends Game>(game: G, random: Random): Boardgame<Table<G>> {
  const players = Array.from({ length: game.seats }, (_, seat) => `${seat}`);

  function playChance(state: StateOf<G>): Table<G> {
    while (game.turn(state).kind === "chance") {
      state = unwrap(game.apply(state, "chance", game.sampleChance(state, random))).state;
    }
    return { state };
  }

  const begin: LongFormMove<Table<G>> = { client: false, move: ({ G }) => playChance(G.state) };
  const act: LongFormMove<Table<G>> = {
    client: false,
    // 2. The log would show the move to everyone, and a deployment is a secret.
    redact: true,
    move({ G, playerID, events }, action: ActionOf<G>) {
      const result = game.apply(G.state, players.indexOf(playerID), action);
      if (!result.ok) return INVALID_MOVE;
      events.setActivePlayers({ ...ActivePlayers.ALL, value: { [playerID]: "movedLast" } });
      return playChance(result.value.state);
    },
  };

  return {
    name: game.name,
    // 3. Every client is sent the initial state whole, so a deal waits for the move `begin`.
    setup: () => ({ state: game.initial }),
    // 4. Later states go out as views.
    playerView({ G, playerID }) {
      const seat = players.indexOf(playerID ?? "");
      return { view: game.view(G.state, seat < 0 ? "spectator" : seat) };
    },
    // boardgame.io drops a move that was sent before the latest state arrived, which would lose one
    // of two fleets deployed at once. Here it does so only to the seat that moved last, as after a
    // double click. The rules judge every other move.
    moves: { begin, act: { ...act, ignoreStaleStateID: true } },
    turn: { activePlayers: ActivePlayers.ALL, stages: { movedLast: { moves: { begin, act } } } },
    endIf({ G }) {
      // A client asks too, and has no state.
      const turn = G.state === undefined ? undefined : game.turn(G.state);
      return turn?.kind === "over" ? turn : undefined;
    },
    // The rules alone say who may move and when it is over. An undo could reveal secrets.
    disableUndo: true,
    events: {
      ...{ endGame: false, endPhase: false, endTurn: false, endStage: false, pass: false },
      ...{ setPhase: false, setStage: false, setActivePlayers: false },
    },
  };
}
