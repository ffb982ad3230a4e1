/**
 * A 53-bit hash of plain JSON. As a key it is quicker to make and far smaller to keep than the text.
 *
 * @param constant - A part that is the same in every value, and so is skipped. Views often hold the set-up.
 */
export function fingerprint(whole: unknown, constant?: unknown): number {
  let high = 1;
  let low = 2;

  function mix(word: number): void {
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ word, 0xc2b2ae35) + high;
    low ^= low >>> 13;
  }

  function read(value: unknown): void {
    if (typeof value === "number" && (value | 0) === value) {
      mix(0);
      mix(value);
    } else if (typeof value !== "object" || value === null) {
      const text = String(value);
      mix(typeof value === "string" ? 1 : 2);
      mix(text.length);
      for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
    } else if (value === constant) {
      mix(3);
    } else if (Array.isArray(value)) {
      mix(4);
      mix(value.length);
      for (const item of value) read(item);
    } else {
      mix(5);
      for (const key in value) {
        read(key);
        read((value as Record<string, unknown>)[key]);
      }
      mix(6);
    }
  }

  read(whole);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
