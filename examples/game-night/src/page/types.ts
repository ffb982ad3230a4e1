import type { battleship } from "battleship-rules/rulebook";
import type { Answer, Client, MatchIn } from "game-rules-rooms/client";
import type { goose } from "goose-rules/rulebook";
import type { trumps } from "trumps-rules/rulebook";

/** The rulebooks that the server has, by name. They give each game's view its type. */
export type Games = { goose: typeof goose; trumps: typeof trumps; battleship: typeof battleship };

export type GameMatch = MatchIn<Games>;

/** Gives the client a command. If it is refused, the page says why. */
export type Send = (command: (client: Client<Games>) => Answer<unknown>) => void;
