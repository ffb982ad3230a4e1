// One person at a terminal against bots, at any game that says how to show a view and read a move.
import { parseArgs } from "node:util";
import {
  eventsSince,
  play,
  playBot,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
  type ActionOf,
  type Game,
  type Match,
  type Refusal,
  type Result,
  type Rulebook,
  type ViewOf,
  ok,
} from "game-rules-core";
import { checkChoice, checkInteger } from "game-rules-core/kit";
import { Random, type Process, type Terminal } from "nullables/node";

export interface CardTable<G extends Game> {
  readonly rulebook: Rulebook<G>;
  /** What to type. */
  readonly help: string;
  /** What the person needs to see before a move. */
  show(view: ViewOf<G>, names: readonly string[]): string[];
  /** The actions that some typed words stand for. */
  read(words: readonly string[], view: ViewOf<G>): Result<readonly unknown[], Refusal>;
}

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"];

export async function playAtTerminal<G extends Game>(
  table: CardTable<G>,
  terminal: Terminal,
  program: Process,
): Promise<void> {
  const { rulebook, help } = table;
  let options;
  try {
    options = readOptions(rulebook, program.args);
  } catch (error) {
    terminal.writeError(`${(error as Error).message}\n${usage(rulebook)}\n`);
    return program.setExitCode(2);
  }
  if (!options) return terminal.writeLine(usage(rulebook));

  const { names, bot, seed } = options;
  const setup = unwrap(rulebook.setupFor(names));
  const random = seed === undefined ? Random.create() : seededRandom(seed);
  let match = startMatch(rulebook.create(setup), seed === undefined ? { random } : { seed });
  let told = 0;
  terminal.writeLine(`You are ${names[0]}. ${help} Or type resign.\n`);

  for (;;) {
    const news = rulebook.narrate(eventsSince(match, told, 0), { setup, names });
    for (const line of news) terminal.writeLine(line);
    told = match.revision;
    const { turn } = match;
    if (turn.kind === "over") {
      const winners = new Intl.ListFormat("en-GB").format(turn.winners.map((seat) => names[seat]));
      return terminal.writeLine(`${winners} ${turn.winners.length > 1 ? "win" : "wins"}.`);
    }
    if (turn.kind === "players" && !turn.seats.includes(0)) {
      await terminal.flush(); // A bot may think for a while.
      match = unwrap(playBot(match, turn.seats[0], bot, random));
      continue;
    }
    terminal.writeLine(["", ...table.show(viewOf(match, 0), names)].join("\n"));
    const next = await ask(table, terminal, match);
    if (!next) return terminal.writeLine("The game is left unfinished.");
    match = next;
  }
}

/** Asks until it is given a legal move, or the input ends. */
async function ask<G extends Game>(table: CardTable<G>, terminal: Terminal, match: Match<G>) {
  for (;;) {
    const line = await terminal.readLine({ prompt: "> " });
    if (line === null) return undefined;
    const words = line.toLowerCase().match(/[^\s,]+/g) ?? [];
    if (words.length === 0 || ["help", "?"].includes(words.join())) {
      terminal.writeLine(table.help);
      continue;
    }
    const resigns = ["resign", "quit"].includes(words.join());
    const actions = resigns ? ok([{ type: "resign" }]) : table.read(words, viewOf(match, 0));
    // A line is played whole or not at all.
    let next: Result<Match<G>, Refusal> = actions.ok ? ok(match) : actions;
    for (const action of actions.ok ? actions.value : []) {
      if (next.ok) next = play(next.value, 0, action as ActionOf<G>);
    }
    if (next.ok) return next.value;
    terminal.writeLine(next.error.message);
  }
}

function usage({ name, seats, bots, defaultBot }: Rulebook): string {
  const players = seats.min < seats.max ? ` [--players ${seats.min}-${seats.max}]` : "";
  const levels = Object.keys(bots).join("|");
  return `Usage: ${name}${players} [--level ${levels}] [--seed N]\nThe level is ${defaultBot} by default.`;
}

/** It gives nothing for `--help`. */
function readOptions<G extends Game>(
  { seats, bots, defaultBot }: Rulebook<G>,
  args: readonly string[],
) {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args: [...args],
    options: { help: { type: "boolean" }, players: text, level: text, seed: text },
  });
  if (values.help) return undefined;
  const { players = `${seats.min}`, level = defaultBot, seed } = values;
  const number = (typed: string) => (/^\d+$/.test(typed) ? Number(typed) : typed);
  return {
    names: NAMES.slice(0, checkInteger(number(players), "--players", seats.min, seats.max)),
    bot: bots[checkChoice(level, "--level", Object.keys(bots))],
    seed: seed === undefined ? seed : checkInteger(number(seed), "--seed", 0, 2 ** 32),
  };
}
