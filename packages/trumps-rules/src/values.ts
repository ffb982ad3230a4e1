import type { Category } from "./theme.js";

/** Multiplies a category's values so that higher is better. */
export const signOf = ({ better }: Category) => (better === "lower" ? -1 : 1);

/** Adds as on paper, so that 1.86 less 1.4 is 0.46 and not 0.4600000000000002. */
export function addDecimals(one: number, other: number): number {
  if (Number.isInteger(one) && Number.isInteger(other)) return one + other;
  for (let scale = 1e3; scale <= 1e15; scale *= 1e3) {
    const wholeOne = Math.round(one * scale);
    const wholeOther = Math.round(other * scale);
    if (wholeOne / scale === one && wholeOther / scale === other)
      return (wholeOne + wholeOther) / scale;
  }
  return one + other;
}
