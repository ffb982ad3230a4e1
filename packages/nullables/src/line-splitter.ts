/** Cuts text that arrives in pieces into lines, at LF, CRLF and CR and nowhere else. */
export class LineSplitter {
  readonly #sizeOf: (text: string) => number;
  #unfinished = "";
  #unfinishedSize = 0;
  #afterReturn = false;

  /** `sizeOf` measures text in the unit of the caller's limit. */
  constructor(sizeOf: (text: string) => number) {
    this.#sizeOf = sizeOf;
  }

  /** What has come since the last line ended. */
  get unfinished(): string {
    return this.#unfinished;
  }

  /** Its size, added up piece by piece so that a long line is measured only once. */
  get unfinishedSize(): number {
    return this.#unfinishedSize;
  }

  /** The lines that this piece completes, without their endings. */
  push(piece: string): string[] {
    if (piece === "") return [];
    const text = this.#afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    this.#afterReturn = piece.endsWith("\r");
    const lines = text.split(/\r\n|\r|\n/);
    if (lines.length > 1) this.#unfinishedSize = 0;
    this.#unfinishedSize += this.#sizeOf(lines[lines.length - 1]);
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? "";
    return lines;
  }
}
