import type { TableProps } from "../types.js";
import { Countdown } from "./countdown.js";

type Props = TableProps & { readonly movers: readonly number[]; readonly yours: boolean };

/** Whose turn it is and for how long, or who has won. */
export function TurnBanner({ room: { seats }, seat, match: { turn }, movers, yours }: Props) {
  const named = (some: readonly number[]) => some.map((one) => seats[one].name).join(" and ");
  const deadline = seats[seat !== null && yours ? seat : movers[0]]?.deadline;

  function headline() {
    if (turn.kind === "chance") return "Moving…";
    if (turn.kind === "players") return yours ? "Your turn" : `Waiting for ${named(movers)}`;
    if (seat !== null && turn.winners.includes(seat)) return "You win!";
    return turn.winners.length > 0 ? `${named(turn.winners)} wins!` : "No winner";
  }

  return (
    <div class={`turn ${yours ? "yours" : ""} ${turn.kind}`}>
      <h2 aria-live="polite">{headline()}</h2>
      {deadline && <Countdown deadline={deadline} />}
    </div>
  );
}
