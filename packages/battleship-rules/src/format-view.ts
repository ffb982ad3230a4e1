import type { Seat } from "game-rules-core";
import { range } from "game-rules-core/kit";
import { squaresOf } from "./ship.js";
import { columnName } from "./square.js";
import { opponentOf } from "./state.js";
import type { BattleshipView } from "./view.js";

/**
 * Draws both seas side by side in plain text, the viewer's own on the left.
 *
 * `.` is a square not fired at, `o` a miss, `#` a ship, `x` a hit, and `*` part of a sunk ship.
 *
 * @example
 * ```ts
 * import { createBattleship, formatView, startMatch, viewOf } from "battleship-rules";
 *
 * console.log(formatView(viewOf(startMatch(createBattleship()), 0)));
 * ```
 */
export function formatView(view: BattleshipView): string {
  const { viewer } = view;
  const [left, right] =
    viewer === "spectator"
      ? [drawSea(view, 0, "Seat 0"), drawSea(view, 1, "Seat 1")]
      : [drawSea(view, viewer, "Your fleet"), drawSea(view, opponentOf(viewer), "Their fleet")];
  const width = Math.max(...left.map((line) => line.length));
  return left.map((line, row) => `${line.padEnd(width)}    ${right[row]}`).join("\n");
}

function drawSea({ rules, fleets, shots }: BattleshipView, owner: Seat, title: string): string[] {
  const marks = range(rules.height).map(() => range(rules.width).map(() => "."));
  for (const ship of fleets[owner]) for (const { x, y } of squaresOf(ship)) marks[y][x] = "#";
  for (const { seat, at, result } of shots) {
    if (seat !== owner) marks[at.y][at.x] = { miss: "o", hit: "x", sunk: "*" }[result];
  }
  for (const { sunk, hits } of fleets[owner])
    if (sunk) for (const { x, y } of hits) marks[y][x] = "*";
  return [
    `   ${title}`,
    `   ${range(rules.width).map(columnName).join(" ")}`,
    ...marks.map((row, y) => `${String(y + 1).padStart(2)} ${row.join(" ")}`),
  ];
}
