import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRules } from "../../test/arbitraries.js";
import { fireAtRandom } from "../../test/matches.js";
import { cellsOf, everyPlace, mayPlace } from "../../test/oracle.js";
import {
  createBattleship,
  play,
  randomFleet,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { Chart } from "../inference/chart.js";
import { readClues } from "../inference/clues.js";
import { listLayouts } from "../inference/list-layouts.js";
import { countLayouts, heatMap } from "./index.js";

/** Every layout, with ships of one name not told apart. */
function everyLayout(rules) {
  const ships = rules.fleet.flatMap(({ name, length, count }) =>
    Array(count).fill({ name, length }),
  );
  const extend = (placed, first) => {
    if (placed.length === ships.length) return [placed];
    const { name, length } = ships[placed.length];
    return everyPlace(rules, length).flatMap((place, index) => {
      if (index < first || (length === 1 && place.direction === "down")) return [];
      if (!mayPlace(rules, placed, place)) return [];
      const twin = ships[placed.length + 1]?.name === name;
      return extend([...placed, { name, ...place }], twin ? index + 1 : 0);
    });
  };
  return extend([], 0);
}

const key = ({ x, y }) => `${x},${y}`;

/** Whether a layout would have given the last shot the answer that it got. */
function agrees(layout, shots, sinking) {
  const shot = shots.at(-1);
  const ship = layout.find(({ cells }) => cells.includes(key(shot.at)));
  if (!ship) return shot.result === "miss";
  if (!ship.cells.every((cell) => shots.some(({ at }) => key(at) === cell))) {
    return shot.result === "hit";
  }
  if (sinking === "anonymous") return shot.result === "sunk";
  if (shot.result !== "sunk" || shot.ship.name !== ship.name) return false;
  return shot.ship.squares?.every((square) => ship.cells.includes(key(square))) ?? true;
}

const fleet = [
  { name: "Cruiser", length: 3, count: 1 },
  { name: "Boat", length: 2, count: 1 },
  { name: "Launch", length: 2, count: 1 },
];
const seas = {
  none: { width: 5, height: 4, fleet: [...fleet, { name: "Buoy", length: 1, count: 1 }] },
  corners: { width: 5, height: 4, fleet },
  any: { width: 4, height: 3, fleet: [...fleet.slice(0, 2), { ...fleet[2], count: 2 }] },
};

describe.each(Object.keys(seas))("heatMap, with touching %s", (touching) => {
  const sea = { ...seas[touching], touching, shots: "one" };
  const all = everyLayout(sea).map((layout) =>
    layout.map((ship) => ({ name: ship.name, cells: cellsOf(ship).map(key) })),
  );

  test.each(["squares", "name", "anonymous"])("matches brute force with sinking %s", (sinking) => {
    const rules = { ...sea, sinking };
    const random = seededRandom(1);
    for (let seed = 0; seed < 6; seed++) {
      let match = startMatch(createBattleship(rules), { seed });
      for (const seat of [0, 1]) {
        const ships = unwrap(randomFleet(rules, random));
        match = unwrap(play(match, seat, { type: "deploy", ships }));
      }
      for (let layouts = all; match.turn.kind === "players";) {
        match = fireAtRandom(match, random, 2);
        const view = viewOf(match, 0);
        const shots = view.shots.filter(({ seat }) => seat === 0);
        layouts = layouts.filter((layout) => agrees(layout, shots, sinking));
        const covered = new Map();
        for (const { cells } of layouts.flat()) {
          for (const cell of cells) covered.set(cell, (covered.get(cell) ?? 0) + 1);
        }

        // The list that the expert looks ahead in does not tell Boats from Launches until one is named.
        const listed = listLayouts(new Chart(readClues(view, 1)), all.length);
        const [boats, launches] = ["Boat", "Launch"].map(
          (name) =>
            (sinking === "anonymous" ? rules.fleet : view.afloat[1]).find(
              (ships) => ships.name === name,
            )?.count ?? 0,
        );
        expect(listed.length * (boats * launches + 1)).toBe(layouts.length);

        heatMap(view, random, { samples: 10_000 }).forEach((row, y) =>
          row.forEach((chance, x) => {
            const exact = (covered.get(key({ x, y })) ?? 0) / layouts.length;
            // What is impossible or certain must not be left to chance.
            expect(Math.abs(chance - exact)).toBeLessThan(exact % 1 === 0 ? 1e-9 : 0.03);
          }),
        );
      }
    }
  });
});

test("countLayouts matches brute force", () => {
  const small = anyRules(4).filter(({ fleet }) => fleet.length < 3);
  fc.assert(
    fc.property(small, (rules) => {
      const byLength = rules.fleet
        .map((ships) => ({ ...ships, name: `${ships.length}` }))
        .sort((a, b) => a.length - b.length);
      const expected = everyLayout({ ...rules, fleet: byLength }).length;
      expect(unwrap(countLayouts(rules))).toBe(BigInt(expected));
    }),
  );
});
