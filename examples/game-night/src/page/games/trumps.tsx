import "./trumps.css";
import { CardFace, formatNumber, Icon, Picture } from "drawings/trumps";
import { useEffect, useState } from "preact/hooks";
import type { Showdown, Theme, TrumpsEvent } from "trumps-rules";
import { words, type TrumpsPhrases } from "trumps-rules/rulebook";
import { counted, type GameProps, type GameUi } from "./game-ui.js";

const SHOWDOWN_MS = 1200;

const WITH = { super: "'s Super Trump", ace: "'s ace beats the Super Trump, and" };

/** The table shows the values and the piles, and points decide nothing here. */
const phrases: Partial<TrumpsPhrases> = {
  dealt: () => "The cards are dealt.",
  compared: (chooser, { name, better }) =>
    `${chooser} picks ${name}${better === "lower" ? ", lowest wins" : ""}.`,
  took: (player, _, fromPot, special) =>
    `${player}${special ? WITH[special] : ""} takes the cards${fromPot > 0 ? " and the pot" : ""}.`,
};

export const ui: GameUi<"trumps"> = {
  Screen,
  narrate: ({ events, setup }, names) =>
    byRound(events).map((round) => words.narrate(round, { setup, names, phrases }).join(" ")),
  standing: ({ view }, seat) => counted(view.pileSizes[seat], "card"),
  drawers: ({ events }) => events.findLast((event) => event.type === "drawn")?.seats,
};

function byRound(events: readonly TrumpsEvent[]) {
  const rounds: TrumpsEvent[][] = [];
  for (const event of events) {
    if (event.type === "showdown" || rounds.length === 0) rounds.push([]);
    rounds[rounds.length - 1].push(event);
  }
  return rounds;
}

function Screen({ match: { view, turn }, names, seat, onMove }: GameProps<"trumps">) {
  const { lastShowdown: showdown, rounds } = view;
  const { theme, rules } = view.setup;

  // The card just played stays up for a moment, to show how it did.
  const [seen, setSeen] = useState(rounds);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(rounds), SHOWDOWN_MS);
    return () => clearTimeout(timer);
  }, [rounds]);
  const played = seen < rounds ? showdown?.cards.find((card) => card.seat === seat) : undefined;
  const card = turn.kind === "over" ? null : (played?.card ?? view.card);
  const pick = played ? undefined : onMove;

  return (
    <div class="game trumps-game">
      {card !== null && (
        <div class="pile">
          <CardFace
            key={card}
            theme={theme}
            card={card}
            superTrump={rules.superTrump === true}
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
      {showdown.cards.map(({ seat, card, value }) => {
        const mark = showdown.special && theme.cards[card].special;
        return (
          <li
            key={seat}
            class={`seat-${seat} ${seat === showdown.winner ? "best" : ""}`}
            title={theme.cards[card].name}
          >
            <Picture theme={theme} card={card} />
            {mark && <Icon name={mark} />}
            <b>{formatNumber(value)}</b>
            <span class="name">{names[seat]}</span>
          </li>
        );
      })}
    </ul>
  );
}
