import { battleship } from "battleship-rules/rulebook";
import type { ActionIn } from "game-rules-rooms/client";
import { goose } from "goose-rules/rulebook";
import { trumps } from "trumps-rules/rulebook";
import type { GameMatch, Games } from "../types.js";
import { Battleship } from "./battleship.js";
import { Goose } from "./goose.js";
import type { Player } from "./props.js";
import { Trumps } from "./trumps.js";

export function Game({ match, ...player }: { match: GameMatch } & Player<ActionIn<Games>>) {
  switch (match.game) {
    case "goose":
      return <Goose {...match} {...player} />;
    case "trumps":
      return <Trumps {...match} {...player} />;
    case "battleship":
      return <Battleship {...match} {...player} />;
  }
}

export function storyOf({ game, events, setup }: GameMatch, names: readonly string[]): string[] {
  switch (game) {
    case "goose":
      return goose.narrate(events, { setup, names });
    case "trumps":
      // Points decide nothing here.
      return trumps.narrate(events, {
        setup,
        names,
        phrases: { took: (player) => `${player} takes the cards.` },
      });
    case "battleship":
      return battleship.narrate(events, { setup, names, phrases: { deployed: () => "" } });
  }
}

/** A few words on how a seat is doing. */
export function standingOf({ game, view }: GameMatch, seat: number): string {
  switch (game) {
    case "goose":
      return view.positions[seat] < 0 ? "out" : `on ${view.positions[seat]}`;
    case "trumps":
      return counted(view.pileSizes[seat], "card");
    case "battleship":
      if (view.phase === "deploy") return view.ready[seat] ? "ready" : "placing ships";
      return counted(
        view.afloat[seat].reduce((sum, { count }) => sum + count, 0),
        "ship",
      );
  }
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
