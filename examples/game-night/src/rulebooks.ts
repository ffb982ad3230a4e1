import { battleship } from "battleship-rules/rulebook";
import { goose } from "goose-rules/rulebook";
import { trumps } from "trumps-rules/rulebook";

// The board has six colours of token.
export const rulebooks = [{ ...goose, seats: { min: 2, max: 6 } }, trumps, battleship];
