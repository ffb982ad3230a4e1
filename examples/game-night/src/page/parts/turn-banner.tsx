import type { TableProps } from "../types.js";
import { Countdown } from "./countdown.js";
import { Names } from "./seats.js";

interface Props extends TableProps {
  readonly movers: readonly number[];
  readonly yours: boolean;
  readonly drawers: readonly number[] | undefined;
}

/** Whose turn it is and for how long, or how the game ended. */
export function TurnBanner(props: Props) {
  const {
    room,
    seat,
    status,
    match: { turn },
    movers,
    yours,
    drawers = [],
  } = props;
  const { seats } = room;
  const named = (some: readonly number[]) => <Names of={some.map((one) => seats[one].name)} />;
  const among = (some: readonly number[]) => seat !== null && some.includes(seat);
  const deadline = seats[seat !== null && yours ? seat : movers[0]]?.deadline;

  function waiting() {
    const { left, away } = seats[movers[0]];
    if (movers.length > 1 || !(left || away)) return <>Waiting for {named(movers)}</>;
    return left ? <>A bot plays for {named(movers)}</> : <>{named(movers)} is away</>;
  }

  function headline() {
    if (room.halted) return "This game cannot go on";
    if (turn.kind === "chance") return "Moving…";
    if (turn.kind === "players") return yours ? "Your turn" : waiting();
    if (among(turn.winners)) return "You win!";
    if (turn.winners.length > 0) return <>{named(turn.winners)} wins!</>;
    if (among(drawers)) return "You share a draw";
    return drawers.length > 0 ? <>{named(drawers)} draw</> : "Nobody wins";
  }

  return (
    <div class={`turn ${yours ? "yours" : ""} ${turn.kind}`}>
      <h2 aria-live="polite">{headline()}</h2>
      {deadline && <Countdown deadline={deadline} status={status} />}
    </div>
  );
}
