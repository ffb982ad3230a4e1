import { battleship } from "../speed/boardgame-io/battleship.js";

export type Engine = "ours" | "relay" | "boardgame.io" | "boardgame.io with deltaState";

/** Without undo, whose history it would otherwise keep and send. */
export const theirGame = (engine: Engine) => ({
  ...battleship,
  name: "battleship",
  disableUndo: true,
  deltaState: engine === "boardgame.io with deltaState",
});
