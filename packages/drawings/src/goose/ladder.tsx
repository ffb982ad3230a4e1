import { span, type Point } from "./layout.js";

const RUNG_GAP = 30;

export function Ladder({ foot, top }: { foot: Point; top: Point }) {
  const { length, transform } = span(foot, top);
  const count = Math.round(length / RUNG_GAP);
  const rungs = Array.from(
    { length: count },
    (_, rung) => `M${((rung + 0.5) * length) / count} -15v30`,
  );
  const d = `M0 -15h${length}M0 15h${length}${rungs.join("")}`;
  return (
    <g class="ladder" transform={transform}>
      <path d={d} stroke="#5c3a17" stroke-width="10" />
      <path d={d} stroke="#dda04f" stroke-width="5.5" />
    </g>
  );
}
