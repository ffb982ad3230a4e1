import type { Status } from "game-rules-rooms/client";
import { useEffect, useState } from "preact/hooks";

interface Props {
  /** By this device's clock, as the client gives it. */
  readonly deadline: number;
  readonly status: Status;
}

export function Countdown({ deadline, status }: Props) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  // Without a connection the deadline is unknown, since a server that was down gives the time back.
  if (status !== "online") return null;
  const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
  return (
    <b
      class={seconds <= 10 ? "countdown short" : "countdown"}
      role="timer"
      aria-live="off"
      aria-label="Time left"
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
