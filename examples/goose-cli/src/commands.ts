import { seatOf, unquote } from "./names";

const MAX_LINE = 1000;
const SEPARATORS = /[ ,，、]+/g;

interface Move {
  readonly name: string;
  /** As typed; none if the game is to throw them. */
  readonly dice: readonly string[];
}

export type Command =
  | { readonly type: "blank" | "help" | "status" | "odds" | "exit" }
  | { readonly type: "add" | "leave"; readonly name: string }
  | ({ readonly type: "move" } & Move)
  | { readonly type: "mistake"; readonly message: string };

const mistake = (message: string): Command => ({ type: "mistake", message });

export function parseCommand(line: string, players: readonly string[], diceCount: number): Command {
  // A character is at most two UTF-16 units, so there is no need to look further.
  if ([...line.slice(0, 2 * MAX_LINE + 1)].length > MAX_LINE) {
    return mistake(`line too long: the limit is ${MAX_LINE} characters`);
  }
  const text = line.trim().replace(/\s+/g, " ");
  const word = text.toLowerCase();
  if (word === "") return { type: "blank" };
  if (word === "help" || word === "status" || word === "odds" || word === "exit")
    return { type: word };

  const [, verb, rest = ""] = /^(add player|move|leave)(?: (.*))?$/i.exec(text) ?? [];
  if (verb === undefined) return mistake(`unknown command: ${text} (type help for the list)`);
  if (unquote(rest) === "") return mistake(`missing name: try ${verb.toLowerCase()} pippo`);
  if (verb.toLowerCase() === "move")
    return { type: "move", ...parseMove(rest, players, diceCount) };
  return { type: verb.toLowerCase() === "leave" ? "leave" : "add", name: unquote(rest) };
}

/** A name can hold spaces and digits, so it is the players' names that show where the dice begin. */
function parseMove(text: string, players: readonly string[], diceCount: number): Move {
  const ends = [...Array.from(text.matchAll(SEPARATORS), ({ index }) => index), text.length];
  const readings = ends.map((end) => ({
    name: unquote(text.slice(0, end)),
    dice: text.slice(end).normalize("NFKC").split(SEPARATORS).filter(Boolean),
  }));
  const known = readings.filter(({ name }) => seatOf(name, players) >= 0);
  const numeric = ({ dice }: Move) => dice.every((die) => /^[-\d.]+$/.test(die));
  return (
    known.findLast(({ dice }) => dice.length === 0 || dice.length === diceCount) ??
    known.findLast(numeric) ??
    readings.find(numeric) ?? { name: text, dice: [] }
  );
}
