import { LineSplitter } from "../line-splitter";

/** An event of a `text/event-stream`, with the names that a browser's `EventSource` uses. */
export interface ServerSentEvent {
  /** Its `event` field, or `"message"`. */
  readonly type: string;
  /** Its `data` lines, joined with newlines. */
  readonly data: string;
  /** The latest `id` so far, or `""`. Send it as `last-event-id` when you connect again. */
  readonly lastEventId: string;
  /** The latest `retry` so far: how long the server wants you to wait before connecting again. */
  readonly retryMs?: number;
}

/**
 * Reads events as the HTML standard says. One that the stream ends in the middle of is dropped.
 * `checkSize` is given the bytes held for the event being read, and throws to refuse them.
 */
export async function* parseEvents(
  chunks: AsyncIterable<string>,
  checkSize: (bytes: number) => void,
): AsyncIterable<ServerSentEvent> {
  const sizeOf = (text: string) => new TextEncoder().encode(text).length;
  const splitter = new LineSplitter(sizeOf);
  let lasting: Pick<ServerSentEvent, "lastEventId" | "retryMs"> = { lastEventId: "" };
  let event = { type: "", data: [] as string[], bytes: 0 };

  for await (const chunk of chunks) {
    for (const line of splitter.push(chunk)) {
      checkSize(event.bytes + sizeOf(line));
      if (line === "") {
        const { type, data } = event;
        event = { type: "", data: [], bytes: 0 };
        if (data.length > 0) yield { type: type || "message", data: data.join("\n"), ...lasting };
        continue;
      }
      const [field] = line.split(":", 1);
      const value = line.slice(field.length + 1).replace(/^ /, "");
      if (field === "data") {
        event.data.push(value);
        event.bytes += sizeOf(line);
      }
      if (field === "event") event.type = value;
      if (field === "id" && !value.includes("\0")) lasting = { ...lasting, lastEventId: value };
      if (field === "retry" && /^\d+$/.test(value))
        lasting = { ...lasting, retryMs: Number(value) };
    }
    checkSize(event.bytes + splitter.unfinishedSize);
  }
}
