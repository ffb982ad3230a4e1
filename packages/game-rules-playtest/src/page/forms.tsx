// Choosing who plays: at one seat, and for a new game.
import { range } from "game-rules-core/kit";
import { useState } from "preact/hooks";
import type { PageState } from "../table/types.js";
import { send } from "./send.js";
import { Problem } from "./view.js";

interface PlayerProps {
  readonly label: string;
  readonly levels: readonly string[];
  readonly value: string | null;
  readonly botsOnly?: boolean;
  readonly onChange: (player: string | null) => unknown;
}

export function PlayerSelect({ label, levels, value, botsOnly, onChange }: PlayerProps) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(e) => onChange(e.currentTarget.value || null)}
    >
      {!botsOnly && <option value="">person</option>}
      {levels.map((level) => (
        <option value={level}>{level} bot</option>
      ))}
    </select>
  );
}

export function NewGame({ table, onClose }: { table: PageState["table"]; onClose: () => void }) {
  const { about, seating } = table;
  const [players, setPlayers] = useState(seating.players);
  const [problem, setProblem] = useState("");
  const count = about.counts.includes(players.length) ? players.length : about.counts[0];
  const seated = (count: number) =>
    range(count).map((seat) => (seat < players.length ? players[seat] : about.defaultBot));

  async function start(form: HTMLFormElement) {
    const { options: typed, seed } = Object.fromEntries(new FormData(form)) as Record<
      string,
      string
    >;
    const answer = await send({
      type: "start",
      seating: {
        players: seated(count),
        options: typed?.trim() ? JSON.parse(typed) : undefined,
        seed: seed ? Number(seed) : Math.ceil(Math.random() * 999_999),
        chanceByHand: seating.chanceByHand,
      },
    });
    if (answer.ok) onClose();
    else setProblem(answer.error.message);
  }
  function submit(event: Event) {
    event.preventDefault();
    start(event.currentTarget as HTMLFormElement).catch(({ message }: Error) =>
      setProblem(`The options are not JSON: ${message}`),
    );
  }

  return (
    <dialog
      ref={(dialog) => void (dialog?.open === false && queueMicrotask(() => dialog.showModal()))}
      onClose={onClose}
      aria-label="New game"
    >
      <form onSubmit={submit}>
        <h2>New game</h2>
        <label>
          Players
          <select value={count} onChange={(e) => setPlayers(seated(Number(e.currentTarget.value)))}>
            {about.counts.map((count) => (
              <option>{count}</option>
            ))}
          </select>
        </label>
        {seated(count).map((player, seat, all) => (
          <label>
            Seat {seat}
            <PlayerSelect
              label={`Seat ${seat}`}
              levels={about.levels}
              value={player}
              onChange={(player) => setPlayers(all.with(seat, player))}
            />
          </label>
        ))}
        {!about.isBare && (
          <label>
            Options
            <textarea
              name="options"
              placeholder="JSON, or empty for the defaults"
              defaultValue={JSON.stringify(seating.options)}
            />
          </label>
        )}
        <label>
          Seed
          <input name="seed" type="number" min={0} max={2 ** 32} placeholder="A new one" />
        </label>
        <Problem>{problem}</Problem>
        <div class="row">
          <button class="primary">Start</button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
