import { plainEnglish } from "goose-rules";
import {
  FileSystemError,
  TerminalError,
  type FileSystem,
  type Process,
  type Random,
  type Terminal,
  printable,
} from "nullables/node";
import { parseCommand } from "./commands";
import { ExitError } from "./exit-error";
import { parseFlags } from "./flags";
import { MENU, USAGE } from "./help";
import { readRules } from "./rules";
import { Table } from "./table";

interface Infrastructure {
  readonly terminal: Terminal;
  readonly program: Process;
  readonly files: FileSystem;
  readonly random: Random;
}

export async function runGoose({
  terminal,
  program,
  files,
  random,
}: Infrastructure): Promise<void> {
  try {
    const { help, places, plain, seed, ...sources } = parseFlags(program.args);
    if (help) {
      terminal.writeLine(USAGE);
    } else {
      const rules = {
        ...(await readRules(files, sources)),
        finish: places ? "all" : "first",
      } as const;
      const chance = seed === undefined ? { random } : { seed };
      await converse(terminal, new Table(rules, chance, plain ? plainEnglish : {}));
    }
    await terminal.flush();
  } catch (error) {
    const explained =
      error instanceof ExitError ||
      error instanceof FileSystemError ||
      error instanceof TerminalError;
    if (!explained) throw error;
    terminal.writeError(`goose-cli: ${printable(error.message)}`);
    program.setExitCode(error instanceof ExitError ? error.exitCode : 1);
  }
}

async function converse(terminal: Terminal, table: Table): Promise<void> {
  const reply = (text: string) => terminal.writeLine(printable(text));
  if (terminal.isInteractive) reply("The Game of the Goose. Type help to see the commands.");

  for await (const line of terminal.lines({ prompt: "> " })) {
    const command = parseCommand(line, table.players, table.config.board.dice.count);
    switch (command.type) {
      case "blank":
        break;
      case "help":
        terminal.writeLine(MENU);
        break;
      case "add":
        reply(table.add(command.name));
        break;
      case "move":
        reply(table.move(command.name, command.dice));
        break;
      case "status":
        reply(table.status());
        break;
      case "odds":
        reply(table.odds());
        break;
      case "leave":
        reply(table.leave(command.name));
        break;
      case "mistake":
        reply(command.message);
        break;
      case "exit":
        return reply("game terminated, goodbye!");
    }
  }
}
