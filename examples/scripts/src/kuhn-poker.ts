// Solves Kuhn poker, prints the strategy, and lets you play against it.
import { legalActionsOf, play, playBot, startMatch, unwrap, viewOf } from "game-rules-core";
import { solve } from "game-rules-core/solve";
import { Random, Terminal } from "nullables/node";
import { DECK, kuhnPoker } from "./kuhn-poker/game.js";

const [terminal, random] = [Terminal.create(), Random.create()];
const { values, oddsOf, bot } = unwrap(solve(kuhnPoker, { exploitability: 0.0001 }));

/** How often the solver bets or calls with a card after these moves. */
function boldness(card: string, moves: readonly string[]): string {
  const seat = moves.length % 2;
  // Seat 0 is dealt the last card, and seat 1 the one before it.
  const cards = DECK.filter((other) => other !== card).toSpliced(2 - seat, 0, card);
  let match = unwrap(play(startMatch(kuhnPoker, "manual"), "chance", { type: "shuffle", cards }));
  for (const [at, type] of moves.entries()) match = unwrap(play(match, at % 2, { type }));
  return `${(100 * oddsOf(viewOf(match, seat))[1]).toFixed(0)}%`;
}

const row = (label: string, cells: readonly string[]) =>
  terminal.writeLine(label.padEnd(34) + cells.map((cell) => cell.padStart(7)).join(""));

row("With a", DECK);
for (const [label, ...moves] of [
  ["the first player bets"],
  ["the second bets after a check", "check"],
  ["the second calls a bet", "bet"],
  ["the first calls after checking", "check", "bet"],
]) {
  row(
    label,
    DECK.map((card) => boldness(card, moves)),
  );
}
terminal.writeLine("A jack never wins a showdown, so each bet with one is a bluff.");
terminal.writeLine(`The first player loses ${values[1].toFixed(3)} chips a hand at best.\n`);

/** Plays one hand. It gives the chips that you won, or `undefined` if the input ends. */
async function playHand(you: number): Promise<number | undefined> {
  let match = startMatch(kuhnPoker);
  terminal.writeLine(`You have the ${viewOf(match, you).hand[you].cards[0]}.`);
  while (match.turn.kind === "players") {
    if (match.turn.seats[0] === you) {
      const types = legalActionsOf(match, you).map(({ type }) => type);
      const line = await terminal.readLine({ prompt: `${types.join(" or ")}? ` });
      if (line === null) return undefined;
      const next = play(match, you, { type: line.trim().toLowerCase() });
      if (next.ok) match = next.value;
    } else {
      match = unwrap(playBot(match, 1 - you, bot, random));
      terminal.writeLine(`The solver ${viewOf(match, you).moves.at(-1)}s.`);
    }
  }
  for (const card of viewOf(match, you).hand[1 - you].cards)
    terminal.writeLine(`It has the ${card}.`);
  return match.turn.kind === "over" ? match.turn.scores?.[you] : undefined;
}

terminal.writeLine("Now play it, and end with Ctrl-D. You take turns to go first.");
for (let hand = 0, total = 0; ; hand++) {
  const won = await playHand(hand % 2);
  if (won === undefined) break;
  total += won;
  terminal.writeLine(`You ${won > 0 ? "win" : "lose"} ${Math.abs(won)}. Your total is ${total}.\n`);
}
terminal.close();
