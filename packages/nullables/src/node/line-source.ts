import type { TerminalError } from "./terminal-error";

/** Where lines come from: a person's keyboard, or a pipe or file. */
export interface LineSource {
  /** Goes on reading, since a line is wanted. */
  ask(prompt: string): void;
  /** Stops reading for now, which lets the process end and holds back a fast pipe. */
  rest(): void;
  close(): void;
}

/** What a source hands its lines to. */
export interface LineQueue {
  /** Whether a read is waiting for a line. */
  readonly wanted: boolean;
  receive(line: string): void;
  /** Ends the input with an error if a line of that many code points is too long. */
  checkLength(length: number): void;
  end(error?: TerminalError): void;
}

export function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return count;
}
