import { useLayoutEffect, useState } from "preact/hooks";
import { TapGuard } from "../tap-guard.js";

/** Stops the clicks that a {@link TapGuard} does not count, before any control gets them. */
export function useTapGuard(screen: unknown[], pauseMs?: number): void {
  const [guard] = useState(() => new TapGuard());
  useLayoutEffect(() => guard.screenChanged(pauseMs), screen);

  useLayoutEffect(() => {
    function onClick(event: MouseEvent) {
      if (!event.isTrusted) return;
      // A key's clicks have no place, so they all share one that is off the screen.
      const [x, y] = event.detail === 0 ? [-1000, -1000] : [event.clientX, event.clientY];
      if (guard.counts({ x, y, time: event.timeStamp })) return;
      event.preventDefault();
      event.stopPropagation();
    }
    function onKeyDown({ key }: KeyboardEvent) {
      if (key !== "Enter" && key !== " ") guard.reset();
    }
    addEventListener("click", onClick, true);
    addEventListener("keydown", onKeyDown, true);
    return () => {
      removeEventListener("click", onClick, true);
      removeEventListener("keydown", onKeyDown, true);
    };
  }, []);
}
