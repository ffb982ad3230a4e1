import * as battleship from "battleship-rules";
import { bots } from "battleship-rules/bots";
import * as ghostDoor from "ghost-door";
import * as goose from "goose-rules";
import type { AskingBot, Game, Match, Refusal, Result } from "goose-rules";
import * as trumps from "trumps-rules";
import { soccerPlayers } from "trumps-rules/themes";
import { applyAll } from "../speed/race.js";
import { importReleased } from "./released.js";

/** Each plays or loads the same whole games, and says how they ended. */
export type Workloads = Readonly<Record<"apply" | "play" | "loading", () => unknown[]>>;

type Core = Pick<typeof goose, "play" | "playBots" | "saveMatch" | "seededRandom" | "startMatch">;

interface Version<G extends Game> {
  readonly core: Core;
  readonly game: G;
  readonly load: (saved: unknown) => Result<Match<G>, Refusal>;
}

function workloads<G extends Game>(
  { core, game, load }: Version<G>,
  bot: AskingBot<G>,
  games: number,
): Workloads {
  const saves = Array.from({ length: games }, (_, seed) => {
    const match = core.startMatch(game, { seed });
    const seated = Array.from({ length: game.seats }, () => bot);
    return core.saveMatch(core.playBots(match, seated, core.seededRandom(seed)));
  });
  const choices = saves.map(({ actions }) => actions.filter(({ actor }) => actor !== "chance"));
  return {
    apply: () => saves.map(({ actions }) => game.turn(applyAll(game, actions))),
    play: () =>
      choices.map((moves, seed) => {
        let match = core.startMatch(game, { seed });
        for (const { actor, action } of moves)
          match = goose.unwrap(core.play(match, actor, action));
        return match.turn;
      }),
    loading: () => saves.map((saved) => goose.unwrap(load(saved)).turn),
  };
}

const gooseIn = (core: typeof goose) =>
  workloads(
    { core, game: core.createGoose({ players: ["Ann", "Bo"] }), load: core.loadGooseMatch },
    () => ({ type: "roll" }) as const,
    200,
  );

const battleshipIn = (core: typeof battleship) =>
  workloads(
    { core, game: core.createBattleship(), load: core.loadBattleshipMatch },
    bots.hunter,
    40,
  );

const trumpsIn = (core: typeof trumps) =>
  workloads(
    { core, game: core.createTrumps({ theme: soccerPlayers }), load: core.loadTrumpsMatch },
    trumps.defaultComputer,
    100,
  );

const ghostDoorIn = (core: typeof ghostDoor) =>
  workloads(
    { core, game: core.createGhostDoor(), load: core.loadGhostDoorMatch },
    () => ({ type: "open", door: 1 }) as const,
    500,
  );

/** For each game, its workloads in the first release and today. */
export const comparisons: Record<string, () => Promise<[Workloads, Workloads]>> = {
  Goose: async () => [gooseIn(await importReleased("goose-rules")), gooseIn(goose)],
  Battleship: async () => [
    battleshipIn(await importReleased("battleship-rules")),
    battleshipIn(battleship),
  ],
  Trumps: async () => [trumpsIn(await importReleased("trumps-rules")), trumpsIn(trumps)],
  "Ghost Door": async () => [
    ghostDoorIn(await importReleased("ghost-door")),
    ghostDoorIn(ghostDoor),
  ],
};
