import { rulesets } from "trumps-rules";
import type { Games } from "../types.js";
import battleship from "./covers/battleship.svg";
import goose from "./covers/goose.svg";
import trumps from "./covers/trumps.svg";

interface Listing {
  readonly title: string;
  readonly cover: string;
  readonly about: string;
  /** The option of the rulebook's `setupFor` that the opener chooses, with a name for each value. */
  readonly variant: { key: string; legend: string; names: Record<string, string> };
  /** Its other options. */
  readonly options?: object;
}

export const catalogue: Record<keyof Games, Listing> = {
  goose: {
    title: "Goose",
    cover: goose,
    about: "For 2 to 6. Roll, and race to land exactly on the last square.",
    variant: {
      key: "board",
      legend: "Board",
      names: { traditional: "Traditional", kata: "Simple", snakesAndLadders: "Snakes and Ladders" },
    },
  },
  trumps: {
    title: "Trumps",
    cover: trumps,
    about: "For 2 to 6. Pick your card's best category, and win the others' cards.",
    variant: {
      key: "theme",
      legend: "Cards",
      names: { animals: "Animals", soccerPlayers: "Soccer players" },
    },
    options: { rules: { ...rulesets.table, maxRounds: 20 } },
  },
  battleship: {
    title: "Battleship",
    cover: battleship,
    about: "For 2. Hide your fleet, and sink the other before yours goes down.",
    variant: {
      key: "rules",
      legend: "Rules",
      names: { classic: "Classic", salvo: "Salvo", standard: "Standard", russian: "Russian" },
    },
  },
};
