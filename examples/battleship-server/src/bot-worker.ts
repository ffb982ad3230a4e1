import type { BattleshipView } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { Random } from "nullables";
import type { Level } from "./choices.js";

const random = Random.create();

/** The task of the server's worker threads. */
export default ({ level, view }: { level: Level; view: BattleshipView }) =>
  bots[level](view, random);
