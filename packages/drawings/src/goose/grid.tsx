import { emblems } from "./emblems.js";
import { Ladder } from "./ladder.js";
import { CELL, type Layout, type Point, type TrackProps } from "./layout.js";
import { Snake } from "./snake.js";

const SIDE = 10;
const START_Y = (SIDE + 0.55) * CELL;
const TILES = ["#fdf3d6", "#cfe9f3", "#fdf3d6", "#fbd9cd", "#fdf3d6", "#d8edc6"];

/** Snakes and Ladders: ten rows, to and fro from the bottom left. Tokens wait in a line below them. */
export const grid: Layout = {
  width: SIDE * CELL,
  height: (SIDE + 1) * CELL,
  spot: (square, seat) =>
    square === 0 ? { x: (2 + 0.9 * seat) * CELL, y: START_Y } : centre(square),
  Track,
};

function centre(square: number): Point {
  const row = Math.floor((square - 1) / SIDE);
  const along = (square - 1) % SIDE;
  const column = row % 2 === 0 ? along : SIDE - 1 - along;
  return { x: (column + 0.5) * CELL, y: (SIDE - row - 0.5) * CELL };
}

/** Snakes and ladders end a little off centre, clear of a square's number. */
function anchor(square: number): Point {
  const { x, y } = centre(square);
  return { x: x + 8, y: y + 14 };
}

function Track({ board }: TrackProps) {
  const squares = Array.from({ length: board.goal }, (_, index) => centre(index + 1));
  const ladders = board.jumps.filter(({ from, to }) => to > from);
  const snakes = board.jumps.filter(({ from, to }) => to < from);
  const goal = anchor(board.goal);
  return (
    <>
      {squares.map(({ x, y }, index) => (
        <rect
          key={index}
          x={x - CELL / 2 + 1}
          y={y - CELL / 2 + 1}
          width={CELL - 2}
          height={CELL - 2}
          rx="7"
          fill={index + 1 === board.goal ? "#f8ce54" : TILES[index % TILES.length]}
        />
      ))}

      {ladders.map(({ from, to }) => (
        <Ladder key={from} foot={anchor(from)} top={anchor(to)} />
      ))}
      <g transform={`translate(${goal.x} ${goal.y + 10})`}>
        {" "}
        <g class="emblem">{emblems.Goal}</g>{" "}
      </g>
      {snakes.map(({ from, to }, index) => (
        <Snake key={from} head={anchor(from)} tail={anchor(to)} breed={index} />
      ))}
      {squares.map(({ x, y }, index) => (
        <text key={index} class="tile-number" x={x - 43} y={y - 29}>
          {index + 1}
        </text>
      ))}
      <text class="start-line" x="14" y={START_Y}>
        Start
      </text>
    </>
  );
}
