import { Keyboard } from "./keyboard";
import { countCodePoints, type LineQueue, type LineSource } from "./line-source";
import { drained, isBackedUp } from "./output-stream";
import { pipedInput } from "./piped-input";
import type { Stdio } from "./stdio";
import { TerminalError } from "./terminal-error";

interface Reader {
  readonly prompt: string;
  resolve(line: string | null): void;
  reject(error: unknown): void;
}

/** Queues the lines of standard input, and hands them out no faster than the output is taken. */
export class LineReader implements LineQueue {
  readonly #stdio: Stdio;
  readonly #maxLineLength: number;
  readonly #readers: Reader[] = [];
  /** The queue is `#lines` from `#next` on, since shifting a long array is slow. */
  #lines: string[] = [];
  #next = 0;
  #source: LineSource | undefined;
  #restDue = false;
  #awaitingOutput = false;
  #ended = false;
  #error: TerminalError | undefined;

  constructor(stdio: Stdio, maxLineLength: number) {
    this.#stdio = stdio;
    this.#maxLineLength = maxLineLength;
  }

  get interactive(): boolean {
    const { stdin, stdout } = this.#stdio.streams;
    return Boolean(stdin.isTTY && stdout.isTTY);
  }

  get wanted(): boolean {
    return !this.#ended && this.#readers.length > 0;
  }

  read(prompt: string): Promise<string | null> {
    return new Promise((resolve, reject) => {
      this.#readers.push({ prompt, resolve, reject });
      if (this.#readers.length === 1) this.#serve();
    });
  }

  receive(line: string): void {
    if (line.length > this.#maxLineLength) this.checkLength(countCodePoints(line));
    if (this.#ended) return;
    this.#lines.push(line);
    this.#serve();
  }

  checkLength(length: number): void {
    if (this.#ended || length <= this.#maxLineLength) return;
    const cause = new RangeError(`a line is longer than ${this.#maxLineLength} characters`);
    this.end(new TerminalError("read-failed", cause));
  }

  /** No more lines will come; those already queued can still be read. */
  end(error?: TerminalError): void {
    const source = this.#source;
    this.#source = undefined;
    this.#error ??= error;
    this.#ended = true;
    source?.close();
    this.#serve();
  }

  /** Ends the input now, dropping what is queued. */
  close(error?: TerminalError): void {
    this.#clear();
    this.end(error);
  }

  #serve(): void {
    for (let reader; (reader = this.#readers.at(0)); this.#readers.shift()) {
      const queued = this.#next < this.#lines.length;
      if ((queued || !this.#ended) && this.#mustAwaitOutput()) return;
      if (queued) reader.resolve(this.#take());
      else if (this.#error) reader.reject(this.#error);
      else if (this.#ended) reader.resolve(null);
      else return this.#ask(reader);
    }
    if (!this.#source || this.#restDue) return;
    this.#restDue = true;
    setImmediate(() => {
      this.#restDue = false;
      if (this.#readers.length === 0) this.#source?.rest();
    });
  }

  #take(): string {
    const line = this.#lines[this.#next++];
    if (this.#next === this.#lines.length) this.#clear();
    return line;
  }

  #clear(): void {
    this.#lines = [];
    this.#next = 0;
  }

  /** While replies are piling up, this holds the input back, and serves again once they have gone. */
  #mustAwaitOutput(): boolean {
    if (this.#awaitingOutput) return true;
    const { stdout, stderr } = this.#stdio.streams;
    const behind = [stdout, stderr].find(isBackedUp);
    if (!behind) return false;
    this.#awaitingOutput = true;
    this.#source?.rest();
    void drained(behind).then(() => {
      this.#awaitingOutput = false;
      this.#serve();
    });
    return true;
  }

  #ask(reader: Reader): void {
    this.#source ??= this.interactive
      ? new Keyboard(this.#stdio, this)
      : pipedInput(this.#stdio.streams.stdin, this);
    this.#source.ask(reader.prompt);
    // This is deferred, so that a stub's line never arrives while a read is being answered.
    queueMicrotask(() => {
      if (this.#readers[0] !== reader) return;
      try {
        this.#stdio.demand?.();
      } catch (error) {
        this.#readers.shift()?.reject(error);
        this.#serve();
      }
    });
  }
}
