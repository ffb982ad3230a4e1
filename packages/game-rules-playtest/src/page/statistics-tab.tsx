// Many games between bots, drawn as they are played.
import type { SimulationReport } from "game-rules-core";
import { range } from "game-rules-core/kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { spaced } from "../draw/words.js";
import type { PageState } from "../table/types.js";
import { PlayerSelect } from "./forms.js";
import { send } from "./send.js";
import { classes, Problem, seatClass } from "./view.js";

interface Bar {
  readonly label: string;
  readonly value: number;
  readonly error?: number;
  readonly text: string;
  readonly seat?: number;
}

const shareBar = (label: string, { rate, error }: SimulationReport["draws"]): Bar => ({
  label,
  value: rate,
  error,
  text: `${(100 * rate).toFixed(1)}% ± ${(100 * error).toFixed(1)}`,
});
const average = ({ mean, error }: SimulationReport["moves"]) =>
  `${mean.toFixed(1)} ± ${error.toFixed(1)}`;

function Chart({
  title,
  bars,
  children,
}: {
  title: string;
  bars: Bar[];
  children?: ComponentChildren;
}) {
  const ends = bars.flatMap(({ value, error = 0 }) => [value - error, value + error]);
  const [low, high] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const place = (value: number) => (100 * (value - low)) / (high - low || 1);
  const span = (a: number, b: number) => ({
    left: `${place(Math.min(a, b))}%`,
    right: `${100 - place(Math.max(a, b))}%`,
  });
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <div class="chart">
        {bars.map(({ label, value, error = 0, text, seat }) => [
          <span>{label}</span>,
          <span class={classes("track", seatClass(seat))}>
            <i style={span(0, value)} />
            {error > 0 && <b style={span(value - error, value + error)} />}
          </span>,
          <span>{text}</span>,
        ])}
      </div>
      {children}
    </section>
  );
}

/** At most a dozen bars, each for an equal range of lengths. */
function lengthBars(lengths: SimulationReport["lengths"]): Bar[] {
  if (lengths.length === 0) return [];
  const [first, span] = [
    lengths[0].moves,
    lengths[lengths.length - 1].moves - lengths[0].moves + 1,
  ];
  const width = Math.ceil(span / 12);
  const counts = range(Math.ceil(span / width)).map(() => 0);
  for (const { moves, count } of lengths) counts[Math.floor((moves - first) / width)] += count;
  return counts.map((value, index) => {
    const from = first + index * width;
    return {
      label: width > 1 ? `${from}–${from + width - 1}` : `${from}`,
      value,
      text: `${value}`,
    };
  });
}

function Report({ report, names }: { report: SimulationReport; names: readonly string[] }) {
  const { wins, draws, unfinished, scores, moves, lengths, endings } = report;
  const actions = Object.entries(report.actions);
  const unplayed = actions.flatMap(([type, { legal, played }]) =>
    played > 0 ? [] : [`${spaced(type)} (${legal > 0 ? `legal ${legal} times` : "never legal"})`],
  );
  const cutOff = unfinished.count > 0 ? [shareBar("never ended", unfinished)] : [];
  return (
    <div class="panels charts">
      <Chart
        title="Wins"
        bars={[
          ...wins.map((share, seat) => ({ ...shareBar(names[seat], share), seat })),
          shareBar("Nobody", draws),
        ]}
      >
        <small>± is one standard error. A gap of less than two of them may well be luck.</small>
      </Chart>
      {scores.length > 0 && (
        <Chart
          title="Scores"
          bars={scores.map((score, seat) => ({
            label: names[seat],
            value: score.mean,
            error: score.error,
            text: average(score),
            seat,
          }))}
        />
      )}
      <Chart
        title="Endings"
        bars={[
          ...Object.entries(endings).map(([reason, share]) => shareBar(reason, share)),
          ...cutOff,
        ]}
      />
      <Chart title="Lengths" bars={lengthBars(lengths)}>
        <small>A game takes {average(moves)} moves by players.</small>
      </Chart>
      <Chart
        title="Actions"
        bars={actions.map(([type, { played }]) => ({
          label: spaced(type),
          value: played,
          text: `${played}`,
        }))}
      >
        {unplayed.length > 0 ? (
          <p class="problem">Never played: {unplayed.join(", ")}</p>
        ) : (
          <small>Every kind of action that came up was played.</small>
        )}
      </Chart>
    </div>
  );
}

export function StatisticsTab({ table: { about, scene }, simulation }: PageState) {
  const { names } = scene.context;
  const [chosen, setChosen] = useState(simulation?.levels ?? []);
  const [games, setGames] = useState(simulation?.games ?? 200);
  const levels = names.map((_, seat) =>
    about.levels.includes(chosen[seat]) ? chosen[seat] : "random",
  );
  const played = simulation?.report?.games ?? 0;
  function submit(event: Event) {
    event.preventDefault();
    void send(simulation?.isRunning ? { type: "stop" } : { type: "simulate", games, levels });
  }
  return (
    <>
      <form class="bar" onSubmit={submit}>
        {names.map((name, seat) => (
          <label>
            {name}
            <PlayerSelect
              botsOnly
              label={name}
              levels={about.levels}
              value={levels[seat]}
              onChange={(level) => setChosen(levels.with(seat, level as string))}
            />
          </label>
        ))}
        <label>
          Games
          <input
            type="number"
            required
            min={1}
            max={1e9}
            defaultValue={`${games}`}
            onInput={(e) => setGames(e.currentTarget.valueAsNumber)}
          />
        </label>
        <button class="primary">{simulation?.isRunning ? "Stop" : "Play them"}</button>
      </form>
      {simulation ? (
        <label class="bar">
          <progress max={simulation.games} value={played} /> {played} of {simulation.games} games
        </label>
      ) : (
        <p class="empty">
          Bots play many games with the table's players and options, to show whether the seats are
          fair, how long a game takes and how it ends.
        </p>
      )}
      <Problem>{simulation?.problem}</Problem>
      {simulation?.report && (
        <Report
          report={simulation.report}
          names={simulation.levels.map((level, seat) => `${names[seat] ?? seat} (${level})`)}
        />
      )}
    </>
  );
}
