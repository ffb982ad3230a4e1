import type { Readable } from "node:stream";
import { LineSplitter } from "../line-splitter";
import { countCodePoints, type LineQueue, type LineSource } from "./line-source";
import { TerminalError } from "./terminal-error";

/**
 * The lines of a pipe or file. Readline would hold a line of any length, and where it ends one
 * depends on the version of Node.
 */
export function pipedInput(stdin: Readable, queue: LineQueue): LineSource {
  // The decoder drops a byte-order mark at the start.
  const decoder = new TextDecoder();
  const splitter = new LineSplitter(countCodePoints);

  // Both wait a moment: a pipe that is paused during its own event goes on keeping Node alive.
  const read = (chunk: Buffer | string) =>
    queueMicrotask(() => {
      const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
      for (const line of splitter.push(text)) queue.receive(line);
      queue.checkLength(splitter.unfinishedSize);
    });

  const finish = () =>
    queueMicrotask(() => {
      const last = splitter.unfinished + decoder.decode();
      if (last !== "") queue.receive(last);
      queue.end();
    });

  stdin.on("data", read).on("end", finish);
  stdin.on("error", (cause) => queue.end(new TerminalError("read-failed", cause)));
  return {
    ask: () => stdin.resume(),
    rest: () => stdin.pause(),
    close: () => stdin.off("data", read).off("end", finish).pause(),
  };
}
