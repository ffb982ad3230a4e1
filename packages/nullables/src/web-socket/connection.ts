import { OutputListener } from "../output-listener";
import { OutputTracker } from "../output-tracker";
import { DROPPED, NORMAL, NOT_TEXT, TOO_LARGE, type Socket } from "./socket";
import type { WebSocketClosed, WebSocketConnection } from "./web-socket-connection";

const LONGEST_REASON = 123;

/** What every end of a connection does, whichever socket is under it. */
export class Connection implements WebSocketConnection {
  readonly maxMessageBytes: number;
  readonly #socket: Socket;
  readonly #maySend: (code: number) => boolean;
  readonly #sent = OutputListener.create<string>();
  readonly #messageListeners = new Set<(text: string) => void>();
  readonly #closeListeners = new Set<(closed: WebSocketClosed) => void>();
  #inbox: string[] = [];
  #inboxLength = 0;
  #stalls = 0;
  #closed: WebSocketClosed | undefined;

  constructor(socket: Socket, maxMessageBytes: number, maySend: (code: number) => boolean) {
    this.maxMessageBytes = maxMessageBytes;
    this.#socket = socket;
    this.#maySend = maySend;
    socket.onMessage = (data) => this.#receive(data);
    socket.onClose = (code, reason) => this.#end(code, reason);
  }

  get isOpen(): boolean {
    return !this.#closed;
  }

  get bufferedAmount(): number {
    return this.#closed ? 0 : this.#socket.bufferedAmount;
  }

  send(text: string): void {
    if (this.#closed) return;
    this.#socket.send(text);
    this.#sent.emit(text);
  }

  close(code = NORMAL, reason = ""): void {
    if (!this.#maySend(code)) throw new RangeError(`This end cannot close with the code ${code}.`);
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(LONGEST_REASON));
    this.#inbox = [];
    // UTF-8 cannot carry a lone surrogate, so the peer gets the replacement character.
    this.#close(code, reason.slice(0, read).replace(/[\uD800-\uDFFF]/gu, "\uFFFD"));
  }

  onMessage(listener: (text: string) => void): () => void {
    return this.#listen(this.#messageListeners, listener);
  }

  onClose(listener: (closed: WebSocketClosed) => void): () => void {
    return this.#listen(this.#closeListeners, listener);
  }

  onSend(listener: (text: string) => void): () => void {
    return this.#sent.subscribe(listener);
  }

  trackSent(): OutputTracker<string> {
    return this.#sent.track();
  }

  trackReceived(): OutputTracker<string> {
    return OutputTracker.create((record) => this.onMessage(record));
  }

  simulateMessage(text: string): void {
    this.#receive(text);
  }

  simulateDrop(): void {
    this.#inbox = [];
    this.#end(DROPPED, "");
    this.#socket.terminate();
  }

  simulateStall(): () => void {
    let stalled = true;
    this.#stalls++;
    this.#update();
    return () => {
      if (stalled) this.#stalls--;
      stalled = false;
      this.#update();
    };
  }

  #listen<T>(listeners: Set<(value: T) => void>, listener: (value: T) => void): () => void {
    // The wrapper lets the same listener be added twice.
    const added = (value: T) => listener(value);
    listeners.add(added);
    this.#update();
    return () => void listeners.delete(added);
  }

  #receive(data: unknown): void {
    if (this.#closed) return;
    if (typeof data !== "string") return this.#close(NOT_TEXT, "");
    // A code unit takes at most three bytes, so most messages need no encoding.
    const limit = this.maxMessageBytes;
    if (data.length * 3 > limit && new TextEncoder().encode(data).length > limit) {
      return this.#close(TOO_LARGE, "");
    }
    this.#inbox.push(data);
    this.#inboxLength += data.length + 1;
    this.#update();
  }

  #close(code: number, reason: string): void {
    if (this.#closed) return;
    this.#socket.close(code, reason);
    this.#end(code, reason);
  }

  #end(code: number, reason: string): void {
    this.#closed ??= { code, reason };
    this.#update();
  }

  #update(): void {
    // Messages that nobody listens to must not fill the memory.
    const full = this.#messageListeners.size === 0 && this.#inboxLength > this.maxMessageBytes;
    if (!this.#closed && (full || this.#stalls > 0)) this.#socket.pause?.();
    else this.#socket.resume?.();
    queueMicrotask(() => this.#deliver());
  }

  #deliver(): void {
    if (this.#stalls > 0 && !this.#closed) return;
    if (this.#inbox.length > 0 && this.#messageListeners.size > 0) {
      const text = this.#inbox.shift() as string;
      this.#inboxLength -= text.length + 1;
      // The next delivery is scheduled first, in case a listener throws.
      this.#update();
      for (const listener of [...this.#messageListeners]) listener(text);
    } else if (this.#closed) {
      const closed = this.#closed;
      for (const listener of this.#closeListeners) {
        queueMicrotask(() => this.#closeListeners.delete(listener) && listener(closed));
      }
    }
  }
}
