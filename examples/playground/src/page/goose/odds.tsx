import type { GooseView } from "goose-rules";
import { percents } from "../percent.js";
import { useOdds } from "./use-odds.js";

const [WIDTH, HEIGHT, FEWEST_TURNS] = [400, 100, 12];

/** `views` has the position at each turn, from the start of the game to now. */
export function Odds({ views }: { views: readonly GooseView[] }) {
  const { history, estimate, busy, progress, failure } = useOdds(views);
  const { players } = views[0].setup;
  const outcomes = players.map((name, seat) => ({ name, colour: `seat-${seat}` }));
  if (history.some(({ draw }) => draw > 1e-9)) outcomes.push({ name: "Draw", colour: "nobody" });
  const heading = history.length === 0 ? "Chance" : estimate ? "Estimated chance" : "Exact chance";
  const points = history.map(({ turn, wins, draw }) => ({ turn, chances: [...wins, draw] }));

  return (
    <div class="card odds" aria-busy={busy && !failure}>
      <h3>{heading} of winning</h3>
      {failure && <p role="alert">{failure}</p>}
      {points.length > 0 && <Chart outcomes={outcomes} points={points} />}
      {points.length === 0 && !failure && (
        <label class="solving">
          Working the chances out. You can play meanwhile.
          <progress value={progress ?? 0} />
        </label>
      )}
      {estimate && estimate.games > 0 && (
        <p class="note">
          There are too many positions to solve, so this one was played out{" "}
          {estimate.games.toLocaleString("en")} times. Each chance is within{" "}
          {(200 * estimate.error).toFixed(1)} points, 19 times in 20.
        </p>
      )}
    </div>
  );
}

interface ChartProps {
  readonly outcomes: readonly { name: string; colour: string }[];
  readonly points: readonly { turn: number; chances: readonly number[] }[];
}

function Chart({ outcomes, points }: ChartProps) {
  const now = points[points.length - 1];
  const labels = percents(now.chances);
  const x = (turn: number) => (WIDTH * turn) / Math.max(now.turn, FEWEST_TURNS);
  const y = (chance: number) => HEIGHT * (1 - chance);

  return (
    <>
      <ul class="bars" aria-label="Chance of winning">
        {outcomes.map(({ name, colour }, index) => (
          <li key={name} class={colour}>
            <span>{name}</span> <span class="bar" style={{ "--share": now.chances[index] }} />{" "}
            <b>{labels[index]}</b>
          </li>
        ))}
      </ul>
      <svg
        class="history"
        viewBox={`-42 -8 ${WIDTH + 50} ${HEIGHT + 16}`}
        role="img"
        aria-label="The chances, turn by turn"
      >
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} transform={`translate(0 ${y(chance)})`}>
            <line x2={WIDTH} />
            <text x="-6">{100 * chance}%</text>
          </g>
        ))}
        {outcomes.map(({ name, colour }, index) => (
          <g key={name} class={colour}>
            <polyline
              points={points
                .map(({ turn, chances }) => `${x(turn)},${y(chances[index])}`)
                .join(" ")}
            />
            <circle cx={x(now.turn)} cy={y(now.chances[index])} r="4" />
          </g>
        ))}
      </svg>
    </>
  );
}
