import { CardBack, CardFace, initialsOf } from "drawings/trumps";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { viewOf } from "trumps-rules";
import { Robot } from "../art/robot.js";
import { COMPUTER, PLAYER, QUICK_ROUNDS } from "../choices.js";
import { showdownOnTable, type Duel } from "../duel.js";
import { formatScore, namesOf, tell } from "../narration.js";
import { pictureAddress } from "../pictures.js";
import type { Session } from "../session.js";
import { Seat } from "./seat.js";
import { Tool } from "./button.js";

export function Table({ session, duel, name }: { session: Session; duel: Duel; name: string }) {
  const { phase, level } = duel;
  const { setup, card, glimpses, pileSizes, scores, rounds } = viewOf(duel.match, PLAYER);
  const { theme, rules } = setup;
  const superTrump = rules.superTrump === true;
  const names = namesOf(name, duel);
  const { headline, detail } = tell(duel, names);
  const showdown = showdownOnTable(duel);
  const resultOf = (seat: number) =>
    showdown ? { category: showdown.category, won: showdown.winner === seat } : undefined;
  const outcome = showdown && (showdown.winner === PLAYER ? "won" : "lost");

  // Fetched ahead, so that no card turns over blank.
  useEffect(() => {
    const addresses = theme.cards.flatMap((card) => pictureAddress(theme, card) ?? []);
    for (const address of addresses) new Image().src = address;
  }, [theme]);

  // When the Next button goes, the keyboard goes back to the card.
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    table.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }, [phase]);

  return (
    <div
      class="table"
      ref={table}
      data-phase={phase}
      data-skippable={session.state.skippable || undefined}
      data-outcome={outcome}
    >
      <div class="banner">
        {!showdown && rounds > 0 && (
          <Tool icon="flag" label="Finish" onClick={() => session.showDialog("ending")} />
        )}
        {/* Screen readers get these words from the page's status. */}
        <p aria-hidden="true">
          <b>{headline}</b>{" "}
          <span class="clamped" title={detail}>
            {detail}
          </span>
        </p>
        {phase === "showing" && <Tool icon="next" label="Next" onClick={() => session.next()} />}
      </div>

      <Seat side="mine" name={names[PLAYER]} cards={pileSizes[PLAYER]} avatar={initialsOf(name)}>
        <CardFace
          theme={theme}
          card={showdown?.cards[PLAYER].card ?? card ?? 0}
          result={resultOf(PLAYER)}
          superTrump={superTrump}
          picking={{
            allowed: phase === "choosing",
            onPick: (category) => session.choose(category),
          }}
        />
      </Seat>

      <div class="scoreboard">
        <p class="round">
          Round {showdown ? rounds : rounds + 1}
          {rules.maxRounds === QUICK_ROUNDS && ` of ${QUICK_ROUNDS}`}
        </p>
        <p class="score">
          Score <b key={scores[PLAYER]}>{formatScore(scores[PLAYER])}</b>
        </p>
        {showdown?.winner === PLAYER && showdown.points > 0 && (
          <p class="points" aria-hidden="true">
            +{formatScore(showdown.points)}
          </p>
        )}
        <p class="robot-score">
          Robot <b>{formatScore(scores[COMPUTER])}</b>
        </p>
        <p class="record">
          Best <b>{formatScore(session.bestScore)}</b>
        </p>
        <Tool icon="restart" label="Restart" onClick={() => session.restart()} />
      </div>

      <Seat
        side="theirs"
        name={names[COMPUTER]}
        cards={pileSizes[COMPUTER]}
        avatar={<Robot level={level} />}
      >
        {showdown ? (
          <CardFace
            theme={theme}
            card={showdown.cards[COMPUTER].card}
            result={resultOf(COMPUTER)}
            superTrump={superTrump}
          />
        ) : (
          <CardBack name={glimpses[COMPUTER] ?? ""}>
            <Robot level={level} />
          </CardBack>
        )}
      </Seat>
    </div>
  );
}
