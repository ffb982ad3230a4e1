import type { Pace, PageState, TableCommand } from "../table/types.js";

interface TimelineProps {
  readonly table: PageState["table"];
  readonly run: (command: TableCommand) => unknown;
}

export function Timeline({
  table: { scene, length, branches, pace, seating },
  run,
}: TimelineProps) {
  const seek = (at: number) => run({ type: "seek", at });
  const step = (name: string, sign: string, to: number) => (
    <button
      aria-label={name}
      disabled={to < 0 || to > length || to === scene.at}
      onClick={() => seek(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="bar">
      <div class="timeline">
        {step("To the start", "«", 0)}
        {step("Step back", "‹", scene.at - 1)}
        <input
          type="range"
          aria-label="Timeline"
          max={length}
          value={scene.at}
          onInput={(e) => seek(e.currentTarget.valueAsNumber)}
        />
        {step("Step forward", "›", scene.at + 1)}
        {step("To the end", "»", length)}
        <output>
          {scene.at} / {length}
        </output>
      </div>
      {branches.length > 0 && (
        <select
          aria-label="Branches"
          value=""
          onChange={(e) => run({ type: "branch", index: Number(e.currentTarget.value) })}
        >
          <option value="">Other branches ({branches.length})</option>
          {branches.map(({ from, length }, index) => (
            <option value={index}>
              Parts at {from}, ends at {length}
            </option>
          ))}
        </select>
      )}
      <label>
        Bots
        <select
          value={pace}
          onChange={(e) => run({ type: "pace", pace: e.currentTarget.value as Pace })}
        >
          <option>paused</option>
          <option>steady</option>
          <option>fast</option>
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          checked={seating.chanceByHand}
          onChange={(e) => run({ type: "chance", byHand: e.currentTarget.checked })}
        />
        Chance by hand
      </label>
    </div>
  );
}
