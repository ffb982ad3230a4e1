import { OutputListener } from "../output-listener";
import { OutputTracker } from "../output-tracker";
import { LineReader } from "./line-reader";
import { drained, writeSafely } from "./output-stream";
import { realStdio, stubbedStdio, type Stdio, type TerminalScript } from "./stdio";
import { TerminalError } from "./terminal-error";

/** The settings of {@link Terminal.create}. */
export interface TerminalOptions {
  /**
   * The longest line to read, in code points. A longer one fails with `"read-failed"`, and the
   * input is read no further. By default 2^24, about 16 million.
   */
  readonly maxLineLength?: number | undefined;
}

/** The settings of {@link Terminal.createNull}. With none, the input is at its end. */
export interface NulledTerminalOptions extends TerminalOptions, TerminalScript {}

/** How to ask for a line. */
export interface ReadLineOptions {
  /** Shown before the cursor, on an interactive terminal only. By default nothing. */
  readonly prompt?: string | undefined;
}

/**
 * Standard input, output and error. No piped or pasted line is lost, a person gets line editing
 * and history, and Ctrl-C raises `SIGINT`. It keeps the program alive only while a read is waiting.
 * Only one real Terminal should read.
 *
 * @example
 * ```ts
 * import { Terminal } from "nullables/node";
 *
 * const terminal = Terminal.createNull({ lines: ["Ada", null] });
 * const printed = terminal.trackLines();
 * for await (const name of terminal.lines()) terminal.writeLine(`Hello, ${name}!`);
 * console.log(printed.data); // ["Hello, Ada!"]
 * ```
 */
export class Terminal {
  readonly #stdio: Stdio;
  readonly #input: LineReader;
  readonly #output = OutputListener.create<string>();
  readonly #errors = OutputListener.create<string>();
  readonly #prompts = OutputListener.create<string>();
  #outputClosed = false;
  #writeError: TerminalError | undefined;

  /** This process's standard streams. */
  static create(options: TerminalOptions = {}): Terminal {
    return new Terminal(realStdio(), options);
  }

  /** A terminal with scripted input, which prints nothing. */
  static createNull(options: NulledTerminalOptions = {}): Terminal {
    return new Terminal(stubbedStdio(options), options);
  }

  private constructor(stdio: Stdio, { maxLineLength = 2 ** 24 }: TerminalOptions) {
    if (!(maxLineLength >= 0)) throw new RangeError(`maxLineLength cannot be ${maxLineLength}.`);
    this.#stdio = stdio;
    this.#input = new LineReader(stdio, maxLineLength);
  }

  /** Whether both input and output are a terminal, rather than a pipe or file. */
  get isInteractive(): boolean {
    return this.#input.interactive;
  }

  /** Whether output has been found to go nowhere. Later writes are dropped, and the input ends. */
  get isOutputClosed(): boolean {
    return this.#outputClosed;
  }

  /**
   * The next line without its ending, or `null` at the end of input and ever after. While output
   * is piling up for a slow reader, it waits for that first.
   * @throws {@link TerminalError} if the input cannot be read, a line is too long, or an earlier write failed.
   */
  readLine({ prompt = "" }: ReadLineOptions = {}): Promise<string | null> {
    if (prompt !== "" && this.isInteractive) this.#prompts.emit(prompt);
    return this.#input.read(prompt);
  }

  /** Each line until the end of input. Leaving the loop early loses none. */
  async *lines(options: ReadLineOptions = {}): AsyncIterable<string> {
    for (let line; (line = await this.readLine(options)) !== null;) yield line;
  }

  /** Writes text to standard output. It never throws: `flush` and `readLine` report a failure. */
  write(text: string): void {
    if (this.#outputClosed) return;
    this.#output.emit(text);
    writeSafely(this.#stdio.streams.stdout, text, (error) => error && this.#closeOutput(error));
  }

  /** Writes a line to standard output. */
  writeLine(text = ""): void {
    this.write(`${text}\n`);
  }

  /** Writes a line to standard error. A failure is ignored, having nowhere to be reported. */
  writeError(text: string): void {
    this.#errors.emit(text);
    writeSafely(this.#stdio.streams.stderr, `${text}\n`, () => undefined);
  }

  /**
   * Resolves once everything written has left the process.
   * @throws {@link TerminalError} if output was lost, other than to a reader that has left.
   */
  async flush(): Promise<void> {
    const { stdout, stderr } = this.#stdio.streams;
    await Promise.all([drained(stdout), drained(stderr)]);
    if (this.#writeError) throw this.#writeError;
  }

  /** Stops reading: a waiting read and all later ones give `null`. Writing still works. */
  close(): void {
    this.#input.close();
  }

  /** Acts as if a line had been entered. */
  simulateLine(line: string): void {
    this.#input.receive(line);
  }

  /** Acts as if the input had ended, after the lines already entered. */
  simulateEnd(): void {
    this.#input.end();
  }

  /** Acts as if the reader of the output had stopped reading, until the result is called. */
  simulateStall(): () => void {
    const { stdout } = this.#stdio.streams;
    let stalled = true;
    stdout.cork();
    return () => {
      if (stalled) stdout.uncork();
      stalled = false;
    };
  }

  /** Records the text of each write to standard output, line endings included. */
  trackOutput(): OutputTracker<string> {
    return this.#output.track();
  }

  /** Records each completed line of standard output, without its ending. */
  trackLines(): OutputTracker<string> {
    let unfinished = "";
    return OutputTracker.create((record) =>
      this.#output.subscribe((text) => {
        const lines = (unfinished + text).split("\n");
        unfinished = lines.pop() ?? "";
        for (const line of lines) record(line);
      }),
    );
  }

  /** Records the text of each `writeError`. */
  trackErrors(): OutputTracker<string> {
    return this.#errors.track();
  }

  /** Records the prompt of each read on an interactive terminal. */
  trackPrompts(): OutputTracker<string> {
    return this.#prompts.track();
  }

  #closeOutput(cause: NodeJS.ErrnoException): void {
    if (this.#outputClosed) return;
    this.#outputClosed = true;
    const readerLeft = cause.code === "EPIPE" || cause.code === "ECONNRESET";
    if (!readerLeft) this.#writeError = new TerminalError("write-failed", cause);
    this.#input.close(this.#writeError);
  }
}
