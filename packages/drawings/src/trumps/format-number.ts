// Never rounded: two values that differ must not look like a tie.
const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 21, useGrouping: "min2" });

export const formatNumber = (value: number) => numbers.format(value);

/** The signs that English puts before an amount, such as £ and US$, and what follows them: the m of £m. */
const MONEY = /^([A-Z]{0,2}[$£€¥₹₩₪₱₺₦])(.*)$/u;

/** A value as its figure, and the unit that comes after: ["£5.50", ""], or ["18", "kg"]. */
export function formatValue(value: number, unit = ""): [figure: string, unit: string] {
  const [, sign, rest] = MONEY.exec(unit) ?? [];
  if (!sign) return [formatNumber(value), unit];
  const amount = formatNumber(Math.abs(value));
  const scaled = /^\s*(k|m|bn?|\w+illions?)$/i.test(rest);
  const figure = `${value < 0 ? "-" : ""}${sign}${scaled ? amount : amount.replace(/\.\d$/, "$&0")}`;
  return [figure, rest.trim()];
}
