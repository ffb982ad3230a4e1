import type { Category } from "./theme.js";

/** Up to here, a number times a power of ten is sure to round to the whole number that was meant. */
const MAX_EXACT = 2 ** 51;

/** Multiplies a category's values so that higher is better. */
export const signOf = ({ better }: Category) => (better === "lower" ? -1 : 1);

/**
 * Adds as on paper, so that 1.86 less 1.4 is 0.46 and not 0.4600000000000002. Numbers with more digits
 * than that can be done for are added as they are.
 */
export function addDecimals(one: number, other: number): number {
  if (Number.isInteger(one) && Number.isInteger(other)) return one + other;
  const largest = Math.max(Math.abs(one), Math.abs(other));
  for (let scale = 10; scale * largest <= MAX_EXACT && scale <= 1e22; scale *= 10) {
    const wholeOne = Math.round(one * scale);
    const wholeOther = Math.round(other * scale);
    if (wholeOne / scale === one && wholeOther / scale === other)
      return (wholeOne + wholeOther) / scale;
  }
  return one + other;
}
