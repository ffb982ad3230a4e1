import { battleship } from "../speed/boardgame-io/battleship.js";

export type Engine = "ours" | "relay" | "boardgame.io";

/** Without undo, whose history it would otherwise keep and send. */
export const theirGame = { ...battleship, name: "battleship", disableUndo: true };
