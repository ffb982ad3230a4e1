import { TapGuard, type Hands } from "./tap-guard.js";

export const isByKey = (click: MouseEvent) => click.detail === 0;

export function swallow(click: MouseEvent): void {
  click.preventDefault();
  click.stopPropagation();
}

/** Stops the clicks that a {@link TapGuard} does not count, before any control gets them. Call it once. */
export function guardTaps(hands?: Hands): TapGuard {
  const guard = new TapGuard(hands);

  function onClick(click: MouseEvent) {
    // A label passes its click on to its field, and that one is judged.
    const field = (click.target as Element).closest("label")?.control;
    if (!click.isTrusted || (field && field !== click.target)) return;
    const byKey = isByKey(click);
    // A key's clicks have no place, so they all share one that is off the screen.
    const [x, y] = byKey ? [-1000, -1000] : [click.clientX, click.clientY];
    if (!guard.counts({ x, y, time: click.timeStamp, byKey })) swallow(click);
  }
  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "Enter" && key !== " ") guard.reset();
  }
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  return guard;
}
