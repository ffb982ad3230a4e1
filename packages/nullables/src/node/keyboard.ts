import { createInterface, type Interface, type Key } from "node:readline";
import type { LineQueue, LineSource } from "./line-source";
import { writeSafely } from "./output-stream";
import type { Stdio } from "./stdio";
import { TerminalError } from "./terminal-error";

/** The lines that a person types, with a prompt, editing and history. */
export class Keyboard implements LineSource {
  readonly #stdio: Stdio;
  readonly #queue: LineQueue;
  readonly #readline: Interface;
  #atPrompt = false;

  constructor(stdio: Stdio, queue: LineQueue) {
    const { stdin: input, stdout: output } = stdio.streams;
    const readline = createInterface({ input, output, terminal: true, crlfDelay: Infinity });
    this.#stdio = stdio;
    this.#queue = queue;
    this.#readline = readline;
    // Node clears this during a paste, and then puts the text at the line's end, not at the cursor.
    Object.defineProperty(readline, "isCompletionEnabled", {
      get: () => true,
      set: () => undefined,
    });
    input.prependListener("keypress", this.#keepSeparator);
    readline.on("line", (line) => {
      this.#atPrompt = false;
      queueMicrotask(() => this.#hideUnfinishedLine());
      queue.receive(line);
    });
    readline.on("error", (cause: Error) => queue.end(new TerminalError("read-failed", cause)));
    readline.on("close", () => queue.end());
    readline.on("SIGINT", () => this.#interrupt());
    readline.on("SIGTSTP", () => this.#suspend());
  }

  ask(prompt: string): void {
    this.#stdio.streams.stdin.setRawMode?.(true);
    this.#readline.setPrompt(prompt);
    this.#showPrompt();
    this.#readline.resume();
  }

  /** Leaving raw mode gives Ctrl-C back to the system. */
  rest(): void {
    this.#readline.pause();
    this.#stdio.streams.stdin.setRawMode?.(false);
  }

  close(): void {
    this.#leavePrompt("");
    this.#stdio.streams.stdin.off("keypress", this.#keepSeparator);
    this.#readline.close();
  }

  /** Node 24 would end the line at U+2028 or U+2029. Marked as a control key, it ignores them. */
  readonly #keepSeparator = (text: string | undefined, key: Key) => {
    if (text !== "\u2028" && text !== "\u2029") return;
    key.ctrl = true;
    const { line, cursor } = this.#readline;
    const edited = line.slice(0, cursor) + text + line.slice(cursor);
    Object.assign(this.#readline, { line: edited, cursor: cursor + 1 }).prompt(true);
  };

  /** Ctrl-C drops the half-typed line, as in a shell. */
  #interrupt(): void {
    this.#readline.write(null, { ctrl: true, name: "e" });
    this.#readline.write(null, { ctrl: true, name: "u" });
    this.#leavePrompt("^C");
    this.#stdio.interrupt?.();
    if (this.#queue.wanted) this.#showPrompt();
  }

  /** Ctrl-Z. Readline would stop this process alone, and leave a parent such as npm waiting. */
  #suspend(): void {
    const { stdin } = this.#stdio.streams;
    stdin.setRawMode?.(false);
    this.#stdio.suspend?.();
    stdin.setRawMode?.(true);
    this.#showPrompt();
  }

  /** Keeps replies off the echo of a paste's last, unfinished line. The next prompt shows it again. */
  #hideUnfinishedLine(): void {
    if (this.#readline.line === "" || this.#atPrompt) return;
    writeSafely(this.#stdio.streams.stdout, "\r\x1b[K", () => undefined);
  }

  #showPrompt(): void {
    this.#readline.prompt(true);
    this.#atPrompt = true;
  }

  #leavePrompt(mark: string): void {
    if (this.#atPrompt) writeSafely(this.#stdio.streams.stdout, `${mark}\n`, () => undefined);
    this.#atPrompt = false;
  }
}
