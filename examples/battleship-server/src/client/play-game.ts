import type { BattleshipAction, BattleshipView } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import { Refused } from "./api.js";
import { drawBoard } from "./person.js";
import type { RemoteGame } from "./remote-game.js";

export interface Chooser {
  /** A person sees the board before each move, and may try again after a refusal. */
  readonly isPerson: boolean;
  /** The next actions, or none to leave. */
  choose(view: BattleshipView): BattleshipAction[] | Promise<BattleshipAction[]>;
}

/** The board shows the ships, and the winner is named after the last board. */
const UNTOLD = { deployed: () => "", cleared: () => "", won: () => "" };

/** Plays until the game is over, or the player leaves. */
export async function playGame(remote: RemoteGame, chooser: Chooser, say: (text: string) => void) {
  let opponent: string | undefined;
  let lastSaid = "";
  const sayOnce = (text: string) => {
    if (text !== lastSaid) say(text);
    lastSaid = text;
  };

  const { turnSeconds } = remote.game;
  if (turnSeconds) say(`You have ${turnSeconds} seconds for each move, or you lose.`);

  for (;;) {
    const { board, players } = remote.game;
    const seat = board.viewer as number;
    const other = players.at(1 - seat);
    if (opponent === undefined && other !== undefined) {
      opponent = await remote.nameOf(other);
      say(`Your opponent is ${opponent}.`);
    }
    const names = [0, 1].map((each) => (each === seat ? "You" : (opponent ?? "")));
    const telling = { setup: board.setup, names };
    battleship.narrate(remote.takeEvents(), { ...telling, phrases: UNTOLD }).forEach(say);

    if (board.turn.kind === "over") {
      const [won] = battleship.narrate([{ type: "won", seat: board.turn.winners[0] }], telling);
      say(`${drawBoard(board)}\n\n${opponent ? won : "The game is called off."}`);
      return "over";
    }
    if (board.turn.kind !== "players" || !board.turn.seats.includes(seat)) {
      if (chooser.isPerson || !opponent) sayOnce(`Waiting for ${opponent ?? "an opponent"}...`);
      await remote.waitForChange();
      continue;
    }

    if (chooser.isPerson) sayOnce(drawBoard(board));
    const actions = await chooser.choose(board);
    if (actions.length === 0) return "left";
    try {
      for (const action of actions) if (remote.game.status !== "over") await remote.act(action);
    } catch (error) {
      if (!(error instanceof Refused && chooser.isPerson)) throw error;
      say(error.message);
    }
  }
}
