import type { RoomProps } from "../types.js";
import { Countdown } from "./countdown.js";
import { Names } from "./seats.js";

/** What stands between now and the next game: who is awaited, who is in charge, and who wants a seat. */
export function Outlook({ room, seat, status }: RoomProps) {
  const { vote, opener, nextOpener, wantSeats } = room;
  const named = (...some: number[]) => <Names of={some.map((one) => room.seats[one].name)} />;
  const until = (deadline: number) => <Countdown deadline={deadline} status={status} />;
  const picker = room.phase === "over" && !nextOpener && !vote?.awaited.length ? opener : null;

  return (
    <div class="outlook hint" aria-live="polite">
      {vote && (
        <p>
          {vote.awaited.length > 0 ? (
            <>Rematch? Waiting for {named(...vote.awaited)}</>
          ) : (
            "The rematch is next"
          )}{" "}
          {until(vote.deadline)}
        </p>
      )}
      {picker !== null && picker !== seat && <p>{named(picker)} can pick a new game</p>}
      {nextOpener && (
        <p>
          {named(nextOpener.seat)} will be in charge {until(nextOpener.at)}
        </p>
      )}
      {wantSeats.length > 0 && (
        <p>
          <Names of={wantSeats} /> {wantSeats.length > 1 ? "want seats" : "wants a seat"}
        </p>
      )}
    </div>
  );
}
