import { DROPPED, type ServerSocket } from "../web-socket/socket";

/** Calls `arrive` once something has crossed the network. Calls keep their order. */
export type Cross = (arrive: () => void) => void;

interface Frame {
  readonly bytes: number;
  /** Runs when the other end reads the frame. */
  readonly read: () => void;
}

/** One end of a connection in memory. */
export class StubbedSocket implements ServerSocket {
  onMessage?: (data: unknown) => void;
  onClose?: (code: number, reason: string) => void;
  onPong?: () => void;
  readonly #cross: Cross;
  #peer: StubbedSocket = this;
  readonly #arrived: Frame[] = [];
  #unreadBytes = 0;
  #paused = false;
  #closed = false;

  static pair(cross: Cross): [StubbedSocket, StubbedSocket] {
    const [one, other] = [new StubbedSocket(cross), new StubbedSocket(cross)];
    one.#peer = other;
    other.#peer = one;
    return [one, other];
  }

  private constructor(cross: Cross) {
    this.#cross = cross;
  }

  /** As on a real network, what is on its way to a peer that reads is no longer waiting. */
  get bufferedAmount(): number {
    return this.#peer.#paused ? this.#peer.#unreadBytes : 0;
  }

  send(text: string): void {
    // Through UTF-8, which has no lone surrogates.
    const bytes = Buffer.from(text);
    this.#transmit(() => this.#peer.onMessage?.(String(bytes)), bytes.length);
  }

  ping(): void {
    this.#transmit(() => this.#peer.#transmit(() => this.onPong?.()));
  }

  close(code: number, reason: string): void {
    this.#transmit(() => {
      this.#peer.#transmit(() => this.#end(code, reason));
      this.#peer.#end(code, reason);
    });
  }

  terminate(): void {
    this.#transmit(() => this.#peer.#end(DROPPED, ""));
    this.#end(DROPPED, "");
  }

  pause(): void {
    this.#paused = true;
  }

  resume(): void {
    if (this.#paused) queueMicrotask(() => this.#read());
    this.#paused = false;
  }

  #transmit(read: () => void, bytes = 0): void {
    if (this.#closed) return;
    const peer = this.#peer;
    peer.#unreadBytes += bytes;
    this.#cross(() => {
      peer.#arrived.push({ bytes, read });
      peer.#read();
    });
  }

  #read(): void {
    for (let frame; !this.#paused && (frame = this.#arrived.shift());) {
      this.#unreadBytes -= frame.bytes;
      if (!this.#closed) frame.read();
    }
  }

  #end(code: number, reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.onClose?.(code, reason);
  }
}
