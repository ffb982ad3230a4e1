import { guardTaps, SMALL_HANDS } from "drawings/taps";
import type { HttpClient } from "nullables/browser";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { namesOf, tell } from "../narration.js";
import type { Session } from "../session.js";
import { ColoursDialog } from "./colours-dialog.js";
import { EndingDialog } from "./ending-dialog.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { LandingCard } from "./landing-card.js";
import { LazyEditor } from "./lazy-editor.js";
import { MatchEnd } from "./match-end.js";
import { RulesDialog } from "./rules-dialog.js";
import { StartCard } from "./start-card.js";
import { Table } from "./table.js";

/** `http` is absent on static hosting, where there is no server to take suggestions. */
export function App({ session, http }: { session: Session; http?: HttpClient }) {
  const [{ name, renaming, duel, leftDuel, dialog, editing, preferences }, setState] = useState(
    session.state,
  );
  useLayoutEffect(() => session.onChange(setState), [session]);

  const scheme =
    preferences.scheme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "night" : "sky");
  useLayoutEffect(() => void (document.documentElement.dataset.scheme = scheme), [scheme]);

  const [firstDuel] = useState(duel);
  const screen =
    name === undefined || renaming ? (
      <LandingCard session={session} />
    ) : !duel ? (
      <StartCard session={session} name={name} />
    ) : duel.phase === "over" ? (
      <MatchEnd session={session} duel={duel} name={name} reloaded={duel === firstDuel} />
    ) : (
      <Table session={session} duel={duel} name={name} />
    );

  // A new screen starts at its top, with the keyboard there, unless someone is typing a suggestion.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.closest("footer")) return;
    main.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen.type]);

  const [taps] = useState(() => guardTaps(SMALL_HANDS));
  useLayoutEffect(() => taps.screenChanged(), [screen.type, dialog, editing]);

  const underWay = duel ?? leftDuel;
  const telling = name && duel && tell(duel, namesOf(name, duel));
  return (
    <>
      <Header session={session} />
      <main ref={main}>
        {screen}
        {/* It outlasts the screens, since a screen reader announces only changes to such a region. */}
        <p class="unseen" role="status">
          {telling && `${telling.headline} ${telling.detail}`}
        </p>
      </main>
      <Footer http={http} />
      {dialog === "rules" && <RulesDialog session={session} />}
      {dialog === "colours" && <ColoursDialog session={session} scheme={scheme} />}
      {dialog === "ending" && underWay && <EndingDialog session={session} duel={underWay} />}
      {dialog === "editor" && <LazyEditor session={session} />}
    </>
  );
}
