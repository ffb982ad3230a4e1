import type { Session } from "./session.js";

/** Keeps an entry in the browser's history for each screen above the start card, so that Back leaves one. */
export function followBack(session: Session): void {
  const entries = () => Number(history.state) || 0;
  let moving = false;

  function matchSession() {
    if (moving) return;
    while (entries() < session.depth) history.pushState(entries() + 1, "");
    moving = entries() > session.depth;
    if (moving) history.go(session.depth - entries());
  }

  addEventListener("popstate", () => {
    const byUser = !moving;
    moving = true;
    while (byUser && session.depth > entries()) session.back();
    moving = false;
    matchSession();
  });
  // Once the whole change is over, since it may close one screen and open another.
  session.onChange(() => queueMicrotask(matchSession));
  matchSession();
}
