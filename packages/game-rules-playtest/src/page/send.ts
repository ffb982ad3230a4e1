import { refuse, type Refusal, type Result } from "game-rules-core";
import type { Command } from "../table/types.js";

export const STOPPED = "The playtest command is not running.";

/** Only `save` and `test` answer with text. What any other command changes comes with the next state. */
export const send = (command: Command): Promise<Result<string, Refusal>> =>
  fetch("command", { method: "POST", body: JSON.stringify(command) }).then(
    (response) => response.json() as Promise<Result<string, Refusal>>,
    () => refuse("offline", STOPPED),
  );
