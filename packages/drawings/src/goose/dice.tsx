import type { GooseEvent, GooseSetup } from "goose-rules";

/** The pips of each face, on a grid of three by three. Face 0 is a die that has not been thrown. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  readonly board: GooseSetup["board"];
  readonly events: readonly GooseEvent[];
}

/** The latest throw. The dice tumble at each new one. */
export function Dice({ board, events }: Props) {
  const roll = events.findLast((event) => event.type === "rolled");
  return (
    <span key={roll} class="dice" aria-hidden="true">
      {Array.from({ length: board.dice.count }, (_, die) => (
        <svg key={die} viewBox="0 0 48 48">
          <rect x="1" y="1" width="46" height="46" rx="11" />
          {PIPS[roll?.dice[die] ?? 0]?.map((pip) => (
            <circle key={pip} cx={13 + 11 * (pip % 3)} cy={13 + 11 * Math.floor(pip / 3)} r="4" />
          ))}
        </svg>
      ))}
    </span>
  );
}
