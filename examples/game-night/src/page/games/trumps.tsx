import { CardFace, formatNumber, Picture } from "drawings/trumps";
import { useEffect, useState } from "preact/hooks";
import type { Showdown, Theme, TrumpsAction, TrumpsEvent, TrumpsView } from "trumps-rules";
import type { GameProps } from "./props.js";

const SHOWDOWN_MS = 1200;

type Props = GameProps<TrumpsView, TrumpsEvent, TrumpsAction>;

export function Trumps({ view, names, seat, onMove }: Props) {
  const { lastShowdown: showdown, rounds } = view;
  const { theme, rules } = view.setup;

  // The card just played stays up for a moment, to show how it did.
  const [seen, setSeen] = useState(rounds);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(rounds), SHOWDOWN_MS);
    return () => clearTimeout(timer);
  }, [rounds]);
  const played = seen < rounds ? showdown?.cards.find((card) => card.seat === seat) : undefined;
  const card = played?.card ?? view.card;
  const pick = played ? undefined : onMove;

  return (
    <div class="trumps">
      {card !== null && (
        <div class="pile">
          <CardFace
            key={card}
            theme={theme}
            card={card}
            result={
              played && showdown
                ? { category: showdown.category, won: showdown.winner === seat }
                : undefined
            }
            picking={{
              allowed: !!pick,
              onPick: (category) => pick?.({ type: "choose", category }),
            }}
          />
        </div>
      )}
      <div class="showdown">
        {showdown ? (
          <>
            <h3>
              Round {rounds} of {rules.maxRounds}: {theme.categories[showdown.category].name}
              {view.pot.length > 0 && <small> {view.pot.length} in the pot</small>}
            </h3>
            <ShownCards key={rounds} theme={theme} names={names} showdown={showdown} />
          </>
        ) : (
          <p class="hint">
            The best value takes every top card. After {rules.maxRounds} rounds, the most cards win.
          </p>
        )}
      </div>
    </div>
  );
}

function ShownCards({
  theme,
  names,
  showdown,
}: {
  theme: Theme;
  names: readonly string[];
  showdown: Showdown;
}) {
  return (
    <ul>
      {showdown.cards.map(({ seat, card, value }) => (
        <li
          key={seat}
          class={`seat-${seat} ${seat === showdown.winner ? "best" : ""}`}
          title={theme.cards[card].name}
        >
          <Picture theme={theme} card={card} />
          <b>{formatNumber(value)}</b>
          <span class="name">{names[seat]}</span>
        </li>
      ))}
    </ul>
  );
}
