import { rulesets as tables } from "trumps-rules";
import type { Games } from "../types.js";
import battleship from "./covers/battleship.svg";
import goose from "./covers/goose.svg";
import trumps from "./covers/trumps.svg";

interface Offer {
  readonly name: string;
  readonly about: string;
}

interface Listing {
  readonly title: string;
  readonly cover: string;
  /** What its variants differ in. */
  readonly legend: string;
  readonly variants: Readonly<Record<string, Offer>>;
  /** A rule that can be added to any variant. */
  readonly twist: Offer;
  /** For the rulebook's `setupFor`. */
  options(variant: string, twist: boolean): unknown;
}

export const catalogue: Record<keyof Games, Listing> = {
  goose: {
    title: "Goose",
    cover: goose,
    legend: "Board",
    variants: {
      traditional: {
        name: "Traditional",
        about: "For 2 to 6. Race to 63. Geese speed you on, and the well and the prison hold you.",
      },
      kata: { name: "Simple", about: "For 2 to 6. Race to 63, with geese, a bridge and no traps." },
      snakesAndLadders: {
        name: "Snakes and Ladders",
        about: "For 2 to 6. Race to 100 with one die, up the ladders and down the snakes.",
      },
    },
    twist: { name: "Play on for places", about: "The game goes on until all but one are home." },
    options: (board, twist) => ({ board, ...(twist && { finish: "all" }) }),
  },
  trumps: {
    title: "Trumps",
    cover: trumps,
    legend: "Cards",
    variants: {
      animals: {
        name: "Animals",
        about: "For 2 to 6. Pick what your animal is best at, and win the others' cards.",
      },
      soccerPlayers: {
        name: "Soccer players",
        about: "For 2 to 6. Pick what your invented star is best at, and win the others' cards.",
      },
    },
    twist: { name: "Super Trump", about: "One card beats all others, except the aces." },
    options: (theme, twist) => ({
      rules: { ...tables.table, maxRounds: 20, ...(twist && { superTrump: true }) },
      theme,
    }),
  },
  battleship: {
    title: "Battleship",
    cover: battleship,
    legend: "Rules",
    variants: {
      classic: { name: "Classic", about: "For 2. Five ships that may touch, and one shot a turn." },
      salvo: {
        name: "Salvo",
        about: "For 2. Five ships, and a shot each turn for every one that you have afloat.",
      },
      standard: {
        name: "Standard",
        about: "For 2. Ten ships, 2 to 5 long, that never touch. Fire until you miss.",
      },
      russian: {
        name: "Russian",
        about: "For 2. Ten small ships, 1 to 4 long, that never touch. Fire until you miss.",
      },
    },
    twist: { name: "Secret sinkings", about: "You are not told which ship you sank." },
    options: (rules, twist) => (twist ? `secret ${rules}` : { rules }),
  },
};

/** Which game is played, and how. */
export interface Selection {
  readonly game: keyof Games;
  readonly variant: string;
  readonly twist: boolean;
}

export function plainSelection(game: keyof Games): Selection {
  return { game, variant: Object.keys(catalogue[game].variants)[0], twist: false };
}

/** Finds what was selected, from the options that it gave. */
export function selectionOf(room: { game: string; options: unknown }): Selection {
  const game = room.game as keyof Games;
  const listing = catalogue[game];
  const gives = ({ variant, twist }: Selection) =>
    JSON.stringify(listing.options(variant, twist)) === JSON.stringify(room.options);
  const selections = Object.keys(listing.variants).flatMap((variant) =>
    [false, true].map((twist) => ({ game, variant, twist })),
  );
  return selections.find(gives) ?? plainSelection(game);
}

export function describe({ game, variant, twist }: Selection): Offer {
  const listing = catalogue[game];
  const { name, about } = listing.variants[variant];
  return {
    name: `${listing.title}: ${name}`,
    about: twist ? `${about} ${listing.twist.about}` : about,
  };
}
