import type { ShipClass } from "./rules.js";

export function countShips(fleet: readonly ShipClass[]): number {
  return fleet.reduce((sum, { count }) => sum + count, 0);
}

type Named = readonly { readonly name: string }[];

/** How many ships of a class are left once some ships are taken. */
export function countLeft({ name, count }: ShipClass, taken: Named): number {
  for (const ship of taken) if (ship.name === name) count--;
  return count;
}

/** What is left of a fleet once some ships are taken from it. */
export function fleetWithout(fleet: readonly ShipClass[], taken: Named): ShipClass[] {
  return fleet
    .map((kind) => ({ name: kind.name, length: kind.length, count: countLeft(kind, taken) }))
    .filter(({ count }) => count > 0);
}

/** The length of every ship, longest first. */
export function shipLengths(fleet: readonly ShipClass[]): number[] {
  return fleet
    .flatMap(({ length, count }) => Array<number>(count).fill(length))
    .sort((a, b) => b - a);
}
