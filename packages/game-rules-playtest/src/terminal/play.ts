// One person in the first seat, against bots. Only what that seat may know is shown.
import { ok, unwrap, type Refusal, type Result } from "game-rules-core";
import { parseCard } from "game-rules-core/cards";
import { printable, type Terminal } from "nullables/node";
import { choiceOf, readAction, type Choice } from "../draw/choices.js";
import { drawView } from "../draw/drawing.js";
import { turnWords } from "../draw/words.js";
import type { Table } from "../table/table.js";
import type { Scene } from "../table/types.js";
import { choiceLines, viewLines } from "./text.js";

const HELP = `Type enough of an action to tell it from the others, such as qs, 10h or 2 6,
or any action as JSON. Or type auto for a bot's move, undo, help or quit.
[5] stands for five cards or dice that you cannot see.`;

const UNFINISHED = "The game is left unfinished.";

const isQuit = (line: string | null) => line === null || /^\s*quit\s*$/i.test(line);

const choicesAt = ({ sights, context }: Scene) =>
  sights[0].actions.map((action) => choiceOf(action, context));

/** One action, or else several cards, each of which is an action. */
function readLine(line: string, choices: readonly Choice[]): Result<unknown[], Refusal> {
  const whole = readAction(line, choices);
  if (whole.ok) return ok([whole.value]);
  const words = line.match(/[^\s,]+/g) ?? [];
  if (words.length < 2 || !words.every((word) => parseCard(word).ok)) return whole;
  const each = words.map((word) => readAction(word, choices));
  return each.find((action) => !action.ok) ?? ok(each.map((action) => unwrap(action)));
}

export async function playAtTerminal(table: Table, terminal: Terminal): Promise<void> {
  const say = (...lines: string[]) => lines.forEach((line) => terminal.writeLine(printable(line)));
  const { about, scene, seating } = table.state;
  say(`You are ${scene.context.names[0]}, playing ${about.name} with seed ${seating.seed}.`);
  terminal.writeLine(`${HELP}\n`);
  let [told, shown] = [0, undefined as unknown];

  for (;;) {
    const { scene } = table.state;
    const { turn, context, sights, at } = scene;
    const [{ story, view }] = sights;
    say(...story.filter((line) => line.at > told).map(({ text }) => text));
    told = at;
    if (turn.kind === "over") return say(turnWords(turn, context));
    if (turn.kind === "chance" || !turn.seats.includes(0)) {
      await terminal.flush();
      const actor = turn.kind === "chance" ? "chance" : turn.seats[0];
      const moved = await table.run({ type: "auto", actor });
      if (moved.ok) continue;
      say(moved.error.message, "Mend the file and press Enter, or type quit.");
      if (isQuit(await terminal.readLine({ prompt: "> " }))) return say(UNFINISHED);
      continue;
    }

    const choices = choicesAt(scene);
    if (shown !== scene) {
      say("", ...viewLines(drawView(view, view, context), context.names, 0));
      say(...choiceLines(choices).map((line) => `You can: ${line}`));
      shown = scene;
    }
    const line = await terminal.readLine({ prompt: "> " });
    if (line === null || isQuit(line)) return say(UNFINISHED);
    const word = line.trim().toLowerCase();
    if (word === "help" || word === "?" || (word === "" && choices.length > 1)) {
      terminal.writeLine(HELP);
      continue;
    }
    const answer = await (word === "undo" ? undo(table) : play(table, line));
    if (!answer.ok) say(`${answer.error.message} (${answer.error.code})`);
  }
}

function undo(table: Table) {
  const { moves, scene } = table.state;
  const at = moves.slice(0, scene.at).findLastIndex(({ actor }) => actor === 0);
  return table.run({ type: "seek", at: at < 0 ? scene.at : at });
}

async function play(table: Table, line: string) {
  if (line.trim().toLowerCase() === "auto") return table.run({ type: "auto", actor: 0 });
  // The file may have been saved since the prompt, so these may differ from the choices shown.
  const actions = readLine(line, choicesAt(table.state.scene));
  return actions.ok ? table.run({ type: "play", actor: 0, actions: actions.value }) : actions;
}
