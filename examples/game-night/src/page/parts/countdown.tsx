import { useEffect, useState } from "preact/hooks";

/** @param deadline - By this device's clock, as the client gives it. */
export function Countdown({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.round((deadline - Date.now()) / 1000));
  return (
    <b class={seconds <= 10 ? "countdown short" : "countdown"} role="timer" aria-label="Time left">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
