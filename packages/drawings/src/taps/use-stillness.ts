import { useLayoutEffect, useState } from "preact/hooks";
import { isByKey, swallow } from "./guard-taps.js";

export const STILLNESS_MS = 1500;

/**
 * For a screen that comes by itself, such as a result, under a finger that may be tapping all over.
 * No tap anywhere counts until the screen has been left alone for a moment. Returns whether it has.
 */
export function useStillness(needed = true): boolean {
  const [still, setStill] = useState(!needed);
  useLayoutEffect(() => {
    if (still) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const waitAgain = () => {
      clearTimeout(timer);
      timer = setTimeout(() => setStill(true), STILLNESS_MS);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", waitAgain, options);
    addEventListener("touchmove", waitAgain, options);
    addEventListener("click", (click) => isByKey(click) || swallow(click), options);
    waitAgain();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [still]);
  return still;
}
