export const percent = (chance: number) => format(Math.round(1000 * chance), chance);

/** The chances of all outcomes, rounded so that they add up to 100: the largest remainders go up. */
export function percents(chances: readonly number[]): string[] {
  const tenths = chances.map((chance) => Math.floor(1000 * chance));
  const spare = 1000 - tenths.reduce((sum, share) => sum + share);
  const remainder = (index: number) => 1000 * chances[index] - tenths[index];
  const byRemainder = [...chances.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const index of byRemainder.slice(0, spare)) tenths[index]++;
  return chances.map((chance, index) => format(tenths[index], chance));
}

/** Rounding never makes an open game look decided. */
function format(tenths: number, chance: number): string {
  if (tenths === 0 && chance > 1e-9) return "<0.1%";
  if (tenths === 1000 && chance < 1 - 1e-9) return ">99.9%";
  return `${(tenths / 10).toFixed(1)}%`;
}
