// A search for a layout that is quick on a sea of any size, for fleets too dense to scatter at random.
//
// Two ships overlap if they share a square, touch at a side if they share an edge of the grid, and
// touch at all if they share a corner. So under each touching rule a layout is a packing of one kind
// of point, and the points that the fleet does not need are all that the search may leave unused.
import type { Random } from "game-rules-core";
import { range } from "game-rules-core/kit";
import { shipLengths } from "./fleet.js";
import type { BattleshipRules } from "./rules.js";
import { directionsOf, type Placement } from "./ship.js";

/** Saved matches were accepted under this budget and this order of search: never weaken either. */
const MAX_TRIES = 1_000_000;

/** A layout, or why there is none to give. */
export type Packing = Placement[] | "fleet-cannot-fit" | "search-gave-up";

/**
 * With a `random`, the search tries ships in a random order, and so finds a different layout. It puts
 * the fleet of `rules` around the ships in `fixed`.
 */
export function packFleet(
  rules: BattleshipRules,
  random?: Random,
  fixed: readonly Placement[] = [],
): Packing {
  const { width, height, touching } = rules;

  // On a grid twice as fine, a square has two odd coordinates, an edge one, and a corner none.
  const stride = 2 * width + 1;
  const oddCoordinates = { any: 2, corners: 1, none: 0 }[touching];
  const pointsOf = (columns: number, rows: number) =>
    range(2 * rows + 1).flatMap((y) =>
      range(2 * columns + 1)
        .filter((x) => (x % 2) + (y % 2) === oddCoordinates)
        .map((x) => y * stride + x),
    );

  const lengths = shipLengths(rules.fleet);
  const left = range(lengths[0] + 1).map((length) => lengths.filter((l) => l === length).length);
  const shapes = [...new Set(lengths)]
    .flatMap((length) =>
      directionsOf(length).map((direction) => {
        const [columns, rows] = direction === "across" ? [length, 1] : [1, length];
        const origins = range(height - rows + 1).flatMap((y) =>
          range(width - columns + 1).map((x) => 2 * (y * stride + x)),
        );
        return { length, direction, points: pointsOf(columns, rows), origins: new Set(origins) };
      }),
    )
    .filter(({ origins }) => origins.size > 0);

  const sea = pointsOf(width, height);
  const taken = new Uint8Array(stride * (2 * height + 1));
  const layout: Placement[] = [];
  let tries = 0;
  for (const { at, length, direction } of fixed) {
    const points = direction === "across" ? pointsOf(length, 1) : pointsOf(1, length);
    for (const point of points) taken[2 * (at.y * stride + at.x) + point] = 1;
  }

  const isFree = (origin: number, points: readonly number[]) => {
    for (const point of points) if (taken[origin + point]) return false;
    return true;
  };

  const search = (index: number, spare: number): boolean => {
    if (layout.length === lengths.length) return true;
    for (; spare >= 0 && index < sea.length && tries < MAX_TRIES; index++) {
      if (taken[sea[index]]) continue;
      const first = random?.int(0, shapes.length - 1) ?? 0;
      for (let turn = 0; turn < shapes.length; turn++, tries++) {
        const { length, direction, points, origins } = shapes[(first + turn) % shapes.length];
        const origin = sea[index] - points[0];
        if (left[length] === 0 || !origins.has(origin) || !isFree(origin, points)) continue;

        for (const point of points) taken[origin + point] = 1;
        left[length]--;
        const at = { x: (origin % stride) / 2, y: Math.floor(origin / stride) / 2 };
        layout.push({ at, length, direction });
        if (search(index + 1, spare)) return true;
        layout.pop();
        left[length]++;
        for (const point of points) taken[origin + point] = 0;
      }
      spare--;
    }
    return false;
  };

  // A ship that fits neither way needs more than the sea has.
  const need = (length: number) =>
    shapes.find((shape) => shape.length === length)?.points.length ?? Infinity;
  const free = sea.filter((point) => !taken[point]).length;
  const spare = lengths.reduce((spare, length) => spare - need(length), free);
  if (search(0, spare)) return layout;
  return tries < MAX_TRIES ? "fleet-cannot-fit" : "search-gave-up";
}
