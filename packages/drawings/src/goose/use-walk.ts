import type { GooseEvent } from "goose-rules";
import { useEffect, useState } from "preact/hooks";
import { framesTo, type Frame } from "./frames.js";

const STEP_MS = 85;

/**
 * Where to draw the tokens, as they walk the latest throw of `events` on their way to `end`. Nobody
 * has to wait: a new throw cuts short the walk before it.
 */
export function useWalk(end: Frame, events: readonly GooseEvent[]) {
  const latest = events.findLastIndex(({ type }) => type === "rolled");
  const roll = events[latest];
  const frames = framesTo(end, events.slice(Math.max(latest, 0)));

  // A throw from before the board appeared is not walked again.
  const [walked, setWalked] = useState({ roll, steps: Infinity });
  const steps = walked.roll === roll ? walked.steps : 0;
  const walking =
    steps < frames.length - 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;

  useEffect(() => {
    if (!walking) return undefined;
    const timer = setTimeout(() => setWalked({ roll, steps: steps + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [roll, steps, walking]);

  return { positions: walking ? frames[steps] : end, walking };
}
