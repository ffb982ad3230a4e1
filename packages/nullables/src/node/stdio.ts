import { PassThrough, Writable, type Readable } from "node:stream";
import { ConfigurableResponses, type Responses } from "../configurable-responses";
import type { TerminalErrorCode } from "./terminal-error";

/** What is on the other side of a nulled {@link Terminal}. */
export interface TerminalScript {
  /** What is typed, one line for each read. `null` is the end of input. */
  readonly lines?: Responses<string | null> | undefined;
  /** In place of `lines`: all the input at once, as from a pipe, and then its end. */
  readonly piped?: string | Uint8Array | undefined;
  /** Once the configured input is used up, wait for `simulateLine` or `simulateEnd`. */
  readonly keepOpen?: boolean | undefined;
  /** Whether a person is at the keyboard. By default false. */
  readonly interactive?: boolean | undefined;
  /** Fails the first read or write. `"output-closed"` is a reader that has left, as `head` does. */
  readonly failure?: TerminalErrorCode | "output-closed" | undefined;
}

/** A repeating line now and then waits for the event loop, so that an endless test can time out. */
const LINES_PER_TURN = 100;

/** The platform under a Terminal. */
export interface Stdio {
  readonly streams: {
    readonly stdin: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
    readonly stdout: Writable & { isTTY?: boolean };
    readonly stderr: Writable;
  };
  /** Runs when a line is wanted and none is waiting, so that a stub can type one. */
  demand?(): void;
  /** Raises the SIGINT that a terminal in raw mode does not. */
  interrupt?(): void;
  /** Stops the whole job, as a terminal that is not in raw mode would, until it is continued. */
  suspend?(): void;
}

export function realStdio(): Stdio {
  return {
    streams: process,
    interrupt() {
      if (!process.emit("SIGINT", "SIGINT")) process.kill(process.pid, "SIGINT");
    },
    suspend: () => process.kill(0, "SIGTSTP"),
  };
}

export function stubbedStdio(options: TerminalScript): Stdio {
  const { lines, piped, keepOpen = false, interactive: isTTY = false, failure } = options;
  if (lines !== undefined && piped !== undefined) {
    throw new TypeError("A nulled Terminal takes either lines or piped, not both.");
  }
  const script = ConfigurableResponses.create(
    lines === undefined ? (keepOpen ? [] : null) : lines,
    "Terminal",
  );
  const stdin = Object.assign(new PassThrough(), { isTTY });
  const writeCode = failure === "output-closed" ? "EPIPE" : failure === "write-failed" && "ENOSPC";
  const stdout = Object.assign(sink(writeCode), { isTTY });
  let unsent = piped;
  let typed = 0;

  return {
    streams: { stdin, stdout, stderr: sink(false) },
    demand() {
      if (failure === "read-failed") return void stdin.destroy(errno("EIO"));
      if (unsent !== undefined) stdin.write(unsent);
      unsent = undefined;
      if (stdin.writableEnded || (keepOpen && script.exhausted)) return;
      const line = script.next();
      if (line === null) stdin.end();
      else if (++typed % LINES_PER_TURN !== 0) stdin.write(`${line}\n`);
      else setImmediate(() => stdin.write(`${line}\n`));
    },
  };
}

function sink(failure: string | false): Writable {
  return new Writable({
    write: (_chunk, _encoding, done) => done(failure ? errno(failure) : null),
  });
}

function errno(code: string): Error {
  return Object.assign(new Error(code), { code });
}
