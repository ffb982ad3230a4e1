// Never rounded: two values that differ must not look like a tie.
const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 21, useGrouping: "min2" });

export const formatNumber = (value: number) => numbers.format(value);
