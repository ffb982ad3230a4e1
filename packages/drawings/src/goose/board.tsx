import type { GooseSetup } from "goose-rules";
import { useMemo } from "preact/hooks";
import { initialsOf } from "../trumps/initials.js";
import { grid } from "./grid.js";
import { spiral } from "./spiral.js";

const MARGIN = 14;

interface Props {
  /** One of the shipped boards, or any other with a goal of 63 or 100. */
  readonly board: GooseSetup["board"];
  readonly names: readonly string[];
  /** By seat, with -1 for a token that has left the board. */
  readonly positions: readonly number[];
}

export function GooseBoard({ board, names, positions }: Props) {
  const { width, height, spot, Track } = board.goal === 63 ? spiral : grid;
  const track = useMemo(() => <Track board={board} />, [board]);
  const tokens = positions.flatMap((square, seat) =>
    square < 0 ? [] : { seat, square, ...spot(square, seat) },
  );
  const where = tokens.map(({ seat, square }) => `${names[seat]} is on ${square}.`).join(" ");

  return (
    <svg
      class="goose-board"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      role="img"
      aria-label={`The board. ${where}`}
    >
      {track}
      {tokens.map((token) => {
        // Tokens that share a spot shrink, and stand in a ring.
        const company = tokens.filter(({ x, y }) => x === token.x && y === token.y);
        const crowd = company.length;
        const [radius, scale] = crowd === 1 ? [0, 1] : crowd < 5 ? [26, 0.7] : [34, 0.55];
        const angle = (2 * Math.PI * company.indexOf(token)) / crowd;
        const x = token.x - radius * Math.cos(angle);
        const y = token.y - radius * Math.sin(angle);
        const transform = `translate(${x}px, ${y}px) scale(${scale})`;
        return (
          <g key={token.seat} class={`token seat-${token.seat}`} style={{ transform }}>
            <circle r="36" />
            <text>{initialsOf(names[token.seat])}</text>
          </g>
        );
      })}
    </svg>
  );
}
