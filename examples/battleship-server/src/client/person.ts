import {
  formatView,
  parseSquare,
  randomFleet,
  unwrap,
  type BattleshipAction,
  type BattleshipView,
  type Random,
  type ShipClass,
} from "battleship-rules";
import { printable } from "nullables/node";
import type { World } from "../world.js";

const HELP = `While you deploy:
  B7 across, B7 down   place the next ship, with its top or left end at B7
  random               place the whole fleet at random
  clear                take your ships back
Then:
  B7                   fire at B7
At any time:
  resign               give up
  quit                 leave; the game waits for you
Marks: # ship, o miss, x hit, * sunk`;

const TOUCHING = {
  none: "Ships may not touch, even at a corner.",
  corners: "Ships may touch only at their corners.",
  any: "Ships may touch.",
};

const listShips = (ships: readonly ShipClass[]) =>
  ships.map(({ name, length, count }) => `${count} ${name} (${length})`).join(", ");

/** Both grids, and what a person needs to choose a move. */
export function drawBoard(view: BattleshipView): string {
  const theirs = view.afloat[view.viewer === 0 ? 1 : 0];
  const note = {
    deploy: `To deploy: ${listShips(view.toDeploy)}.\n${TOUCHING[view.rules.touching]}`,
    fire: `Still to sink: ${listShips(theirs)}.`,
    toss: "",
    over: "",
  }[view.phase];
  return `\n${formatView(view)}\n\n${note}`.trimEnd();
}

/** Asks until a line makes sense. It gives no action when the person leaves. */
export async function askPerson(
  { terminal, random }: World,
  view: BattleshipView,
): Promise<BattleshipAction[]> {
  for await (const line of terminal.lines({
    prompt: printable(promptFor(view), { multiline: true }),
  })) {
    const words = line.trim().toLowerCase();
    if (words === "quit") break;
    if (words === "") continue;
    const meaning = interpret(words, view, random);
    if (typeof meaning !== "string") return meaning;
    terminal.writeLine(meaning);
  }
  return [];
}

function promptFor({ phase, toDeploy, shotsLeft }: BattleshipView): string {
  if (phase === "fire") return shotsLeft > 1 ? `Fire (${shotsLeft} shots left): ` : "Fire: ";
  return `Place your ${toDeploy[0].name} ("B2 across", "B2 down", "random" or "help"): `;
}

/** The actions that a line asks for, or else what to say to it. */
function interpret(words: string, view: BattleshipView, random: Random) {
  const act = (...actions: BattleshipAction[]) => actions;
  if (words === "help" || words === "?") return HELP;
  if (words === "resign") return act({ type: "resign" });
  if (view.phase === "fire") {
    const at = parseSquare(words);
    return at.ok ? act({ type: "fire", at: at.value }) : 'Type a square, such as "B7", or "help".';
  }
  if (words === "clear") return act({ type: "clear" });
  if (words === "random") {
    const ships = unwrap(randomFleet(view.rules, random));
    return act({ type: "clear" }, { type: "deploy", ships });
  }

  const { name, length } = view.toDeploy[0];
  const [, square, way] = /^(.*\d)[\s,]*(a|across|d|down)?$/.exec(words) ?? [];
  const at = parseSquare(square);
  if (!at.ok || (!way && length > 1)) return 'Type a square and a direction, such as "B7 down".';
  const direction = way?.startsWith("d") ? "down" : "across";
  return act({ type: "deploy", ships: [{ name, at: at.value, length, direction }] });
}
