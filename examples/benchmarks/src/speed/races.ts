import { createBattleship } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { createGoose, play, startMatch, stateOf, unwrap, type StateOf } from "goose-rules";
import { createTrumps, defaultComputer } from "trumps-rules";
import { soccerPlayers } from "trumps-rules/themes";
import { battleship } from "./boardgame-io/battleship.js";
import { goose } from "./boardgame-io/goose.js";
import { runner, type Call } from "./boardgame-io/reducer.js";
import { trumps } from "./boardgame-io/trumps.js";
import { initial, throwDice } from "./goose-ceiling.js";
import { applyAll, recordGames, winnersOf, type Race } from "./race.js";

function gooseRace(games: number): Race {
  const game = createGoose({ players: ["Ann", "Bo"] });
  const roll = { type: "roll" } as const;
  const recorded = recordGames(game, () => roll, games);
  const throws = recorded.map((moves) =>
    moves
      .flatMap(({ action }) => (action.type === "dice" ? [[...action.dice]] : []))
      .map((args, index) => ({ seat: index % 2, move: "roll", args })),
  );
  const ending = (state: StateOf<typeof game>) => {
    const { turn, positions } = game.view(state, "spectator");
    return [winnersOf(turn), positions];
  };
  const theirs = runner(goose);
  return {
    unit: "throws",
    count: throws.flat().length,
    engines: {
      apply: () => recorded.map((moves) => ending(applyAll(game, moves))),
      play: () =>
        recorded.map((_, seed) => {
          let match = startMatch(game, { seed });
          while (match.turn.kind === "players")
            match = unwrap(play(match, match.turn.seats[0], roll));
          return ending(stateOf(match));
        }),
      ceiling: () =>
        throws.map((calls) => {
          let state = initial;
          for (const { seat, args } of calls)
            state = throwDice(state, seat, args[0], args[1]).state;
          return [[state.winner], state.positions];
        }),
      "boardgame.io": () => throws.map(theirs).map(({ G, winners }) => [winners, G.positions]),
    },
  };
}

function battleshipRace(games: number): Race {
  const game = createBattleship();
  const recorded = recordGames(game, bots.hunter, games);
  const calls = recorded.map((moves) => {
    const [first] = moves.flatMap(({ action }) => (action.type === "toss" ? [action.first] : []));
    return moves.flatMap(({ actor, action }): Call[] => {
      const seat = Number(actor);
      if (action.type === "fire") return [{ seat, move: "fire", args: [action.at.x, action.at.y] }];
      if (action.type !== "deploy") return [];
      return [{ seat, move: "deploy", args: [action.ships, seat === 0 ? 1 : first] }];
    });
  });
  const theirs = runner(battleship);
  return {
    unit: "shots",
    count: calls.flat().filter(({ move }) => move === "fire").length,
    engines: {
      apply: () =>
        recorded.map((moves) => {
          const { turn, afloat } = game.view(applyAll(game, moves), "spectator");
          return [
            winnersOf(turn),
            afloat.map((fleet) => fleet.reduce((sum, { count }) => sum + count, 0)),
          ];
        }),
      "boardgame.io": () =>
        calls.map(theirs).map(({ G, winners }) => [winners, G.seas.map(({ afloat }) => afloat)]),
    },
  };
}

function trumpsRace(games: number): Race {
  const game = createTrumps({ theme: soccerPlayers });
  const recorded = recordGames(game, defaultComputer, games);
  const calls = recorded.map((moves) =>
    moves.flatMap(({ actor, action }): Call[] => {
      if (action.type === "deal") return [{ seat: 0, move: "deal", args: [action.order] }];
      if (action.type !== "choose") return [];
      return [{ seat: Number(actor), move: "choose", args: [action.category] }];
    }),
  );
  const theirs = runner(trumps);
  return {
    unit: "showdowns",
    count: calls.flat().length - games,
    engines: {
      apply: () =>
        recorded.map((moves) => {
          const { turn, scores, rounds } = game.view(applyAll(game, moves), "spectator");
          return [winnersOf(turn), scores, rounds];
        }),
      "boardgame.io": () =>
        calls.map(theirs).map(({ G, winners }) => [winners, G.scores, G.rounds]),
    },
  };
}

export const races = { Goose: gooseRace, Battleship: battleshipRace, Trumps: trumpsRace };
