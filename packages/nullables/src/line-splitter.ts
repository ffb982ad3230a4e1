/** Cuts text that arrives in pieces into lines, at LF, CRLF and CR and nowhere else. */
export class LineSplitter {
  #unfinished = "";
  #afterReturn = false;

  /** What has come since the last line ended. */
  get unfinished(): string {
    return this.#unfinished;
  }

  /** The lines that this piece completes, without their endings. */
  push(piece: string): string[] {
    if (piece === "") return [];
    const text = this.#afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    this.#afterReturn = piece.endsWith("\r");
    const lines = text.split(/\r\n|\r|\n/);
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? "";
    return lines;
  }
}
