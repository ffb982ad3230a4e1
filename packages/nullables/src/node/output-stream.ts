import type { Writable } from "node:stream";

const ignore = () => undefined;

/** Writes without the `error` event that would crash the process: a failure goes to `done`. */
export function writeSafely(stream: Writable, text: string, done: (error?: Error | null) => void) {
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  stream.write(text, done);
}

/** Resolves once all that was written before has left the process, or has failed to. */
export function drained(stream: Writable): Promise<void> {
  return new Promise((resolve) => writeSafely(stream, "", () => resolve()));
}

/** Whether a buffer's worth is waiting for a reader that is still there. */
export function isBackedUp(stream: Writable): boolean {
  return stream.writable && stream.writableLength >= stream.writableHighWaterMark;
}
