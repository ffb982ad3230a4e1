import { emblems } from "./emblems.js";
import { CELL, formatPoints, type Layout, type TrackProps } from "./layout.js";

const SIDE = 8;
const centres = wind();

/** The Game of the Goose: 64 squares, winding inwards from the bottom left. */
export const spiral: Layout = {
  width: SIDE * CELL,
  height: SIDE * CELL,
  spot: (square) => centres[square],
  Track,
};

function wind() {
  let [x, y, dx, dy] = [0, SIDE - 1, 1, 0];
  const squares = [{ x, y }];
  for (let leg = 0; squares.length < SIDE ** 2; leg++) {
    // The legs are 7, 7, 7, 6, 6, 5, 5 and so on.
    for (let left = SIDE - Math.max(1, Math.ceil(leg / 2)); left > 0; left--) {
      squares.push({ x: (x += dx), y: (y += dy) });
    }
    [dx, dy] = [dy, -dx];
  }
  return squares.map(({ x, y }) => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }));
}

function Track({ board }: TrackProps) {
  const specials = new Map<number, { kind: string; name: string; to?: number }>([
    [0, { kind: "end", name: "Start" }],
    [board.goal, { kind: "end", name: "Goal" }],
  ]);
  for (const at of board.geese) specials.set(at, { kind: "goose", name: "Goose" });
  for (const at of board.inns) specials.set(at, { kind: "bad", name: "The Inn" });
  for (const { at, name } of board.traps) specials.set(at, { kind: "bad", name });
  for (const { from, to, name = "" } of board.jumps) {
    specials.set(from, { kind: to > from ? "good" : "bad", name, to });
  }

  return (
    <>
      <polyline class="road" points={formatPoints(centres)} />
      {centres.map(({ x, y }, at) => {
        const special = specials.get(at);
        return (
          <g
            key={at}
            class={`square ${special?.kind ?? "plain"}`}
            transform={`translate(${x} ${y})`}
          >
            <circle r={special ? 43 : 33} />
            {special && (
              <g class="emblem">
                <title>{`${at}: ${special.name}${special.to === undefined ? "" : `, to ${special.to}`}`}</title>
                {emblems[special.name]}
              </g>
            )}
            <text y={special ? 28 : 0}>{at}</text>
          </g>
        );
      })}
    </>
  );
}
