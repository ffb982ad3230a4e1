import {
  createGhostDoor,
  eventsSince,
  play,
  startMatch,
  viewOf,
  type ChanceSource,
  type GhostDoorGame,
  type Match,
} from "ghost-door";
import {
  Process,
  Random,
  Terminal,
  TerminalError,
  type OutputTracker,
  type Responses,
} from "nullables/node";
import { parseFlags, USAGE } from "./flags";

const PLAYER = 0;

const WELCOME = `Welcome to Ghost Door!
A ghost hides behind one of three doors, and picks a door afresh every time.
Each safe door that you open earns 5 points. Meet the ghost, and the game is over.`;

interface Script {
  /** The door that hides the ghost, each time that one is opened. */
  readonly ghosts?: Responses<number>;
  /** What the player types; `null` is the end of input. */
  readonly answers?: Responses<string | null>;
  readonly args?: readonly string[];
}

export class GhostDoorCli {
  static create(): GhostDoorCli {
    return new GhostDoorCli(Terminal.create(), Random.create(), Process.create());
  }

  static createNull({ ghosts = 1, answers = "1", args }: Script = {}): GhostDoorCli {
    // The rules draw the ghost's place in the list of doors, which counts from 0.
    const ints = typeof ghosts === "number" ? ghosts - 1 : ghosts.map((door) => door - 1);
    return new GhostDoorCli(
      Terminal.createNull({ lines: answers }),
      Random.createNull({ ints }),
      Process.createNull({ args }),
    );
  }

  constructor(
    private readonly terminal: Terminal,
    private readonly random: Random,
    private readonly program: Process,
  ) {}

  trackLines(): OutputTracker<string> {
    return this.terminal.trackLines();
  }

  async run(): Promise<void> {
    const flags = parseFlags(this.program.args);
    if (flags instanceof Error) return this.fail(2, `${flags.message}\n${USAGE}`);
    const { help, seed } = flags;

    // Ctrl-C ends the input, so both ways of leaving take one path.
    const stopListening = this.program.onSignal("SIGINT", () => this.terminal.close());
    try {
      if (help) this.terminal.writeLine(USAGE);
      else await this.playGame(seed === undefined ? { random: this.random } : { seed });
      await this.terminal.flush();
    } catch (error) {
      if (!(error instanceof TerminalError)) throw error;
      this.fail(1, error.message);
    } finally {
      stopListening();
    }
  }

  private async playGame(chance: ChanceSource): Promise<void> {
    this.terminal.writeLine(WELCOME);
    let match = startMatch(createGhostDoor(), chance);
    while (match.turn.kind !== "over") {
      this.terminal.writeLine("Which door: 1, 2, or 3?");
      const answer = await this.terminal.readLine({ prompt: "> " });
      if (answer === null) break;
      match = this.openDoor(match, answer);
    }
    this.terminal.writeLine(`Your score = ${viewOf(match, PLAYER).score}`);
  }

  private openDoor(match: Match<GhostDoorGame>, answer: string): Match<GhostDoorGame> {
    // NFKC turns the full-width digits of an East Asian keyboard into plain ones.
    const typed = answer.normalize("NFKC").trim();
    const door = /^\d+$/.test(typed) ? Number(typed) : NaN;
    const opened = play(match, PLAYER, { type: "open", door });
    if (!opened.ok) {
      this.terminal.writeLine("Please type 1, 2, or 3.");
      return match;
    }
    for (const event of eventsSince(opened.value, match.revision, PLAYER)) {
      if (event.type === "scored") this.terminal.writeLine(`You earned ${event.points} points :)`);
      if (event.type === "caught") this.terminal.writeLine("GHOST! GHOST!! GHOST!!!");
    }
    return opened.value;
  }

  private fail(code: number, message: string): void {
    this.terminal.writeError(`ghost-door-cli: ${message}`);
    this.program.setExitCode(code);
  }
}
