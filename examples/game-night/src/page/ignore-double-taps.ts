const [MILLISECONDS, PIXELS] = [350, 16];

/**
 * A double tap presses one button once. Otherwise its second half would land on whatever the first
 * brought up: a card not yet read, or the next screen.
 */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  const filter = (click: MouseEvent) => {
    const byKeyboard = click.detail === 0;
    if (byKeyboard || !(click.target as Element).closest("button, a")) return;
    const repeats =
      last &&
      click.timeStamp - last.timeStamp < MILLISECONDS &&
      Math.hypot(click.screenX - last.screenX, click.screenY - last.screenY) < PIXELS;
    if (repeats) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  };
  addEventListener("click", filter, { capture: true });
}
