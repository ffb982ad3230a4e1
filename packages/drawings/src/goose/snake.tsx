import { formatPoints, span, type Point } from "./layout.js";

const SKINS = ["#3f9e4d", "#d9534a", "#7d5bd0", "#1f9aa8", "#e0782a"];
const [STEPS, GIRTH, SWAY, BEND] = [60, 13, 20, 105];

export function Snake({ head, tail, breed }: { head: Point; tail: Point; breed: number }) {
  const { length, transform } = span(head, tail);
  const bends = Math.max(2, Math.round(length / BEND));
  const sway = Math.min(SWAY, length / 9) * (breed % 2 ? 1 : -1);

  /** The line of the spine, or with a `side` of 1 or -1, of a flank. It tapers to the tail. */
  const line = (side: number) =>
    Array.from({ length: STEPS + 1 }, (_, step) => {
      const along = step / STEPS;
      const phase = Math.PI * bends * along;
      const heading = Math.atan2(sway * Math.PI * bends * Math.cos(phase), length);
      const out = side * GIRTH * (1 - along ** 3);
      return {
        x: length * along - out * Math.sin(heading),
        y: sway * Math.sin(phase) + out * Math.cos(heading),
      };
    });
  const spine = line(0);

  return (
    <g class="snake" transform={transform} fill={SKINS[breed % SKINS.length]}>
      <polygon points={formatPoints([...line(1), ...line(-1).reverse()])} />
      <polyline
        points={formatPoints(spine.slice(0, -8))}
        fill="none"
        stroke="#ffe9a3"
        stroke-width="8"
        stroke-dasharray="1 19"
      />
      <g transform={span(spine[0], spine[2]).transform}>
        <path d="M-24 0h-11l-7-5m7 5l-7 5" fill="none" stroke="#c2182b" stroke-width="3.5" />
        <ellipse cx="-3" rx="24" ry="19" />
        {[-9, 9].map((y) => (
          <g key={y}>
            <circle cx="-7" cy={y} r="7" fill="#fff" stroke-width="1.5" />
            <circle cx="-9" cy={y} r="2" fill="#2c2a22" />
          </g>
        ))}
      </g>
    </g>
  );
}
