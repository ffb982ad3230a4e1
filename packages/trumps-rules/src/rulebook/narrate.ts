import type { Narration } from "game-rules-core";
import type { Showdown, TrumpsEvent } from "../events.js";
import type { TrumpsSetup } from "../setup.js";
import type { Theme } from "../theme.js";
import { english, type TrumpsPhrases } from "./phrases.js";

type Names = readonly string[];

export function narrate(
  events: readonly TrumpsEvent[],
  { setup: { theme }, names, phrases }: Narration<TrumpsSetup, TrumpsPhrases>,
): string[] {
  const wording = { ...english, ...phrases };
  return events.flatMap((event) => tell(event, theme, names, wording)).filter(Boolean);
}

function tell(event: TrumpsEvent, theme: Theme, names: Names, phrases: TrumpsPhrases) {
  switch (event.type) {
    case "tossed":
      return phrases.tossed(names[event.first]);
    case "dealt":
      return phrases.dealt(event.pileSizes.map((cards, seat) => ({ player: names[seat], cards })));
    case "showdown":
      return [tellCards(event, theme, names, phrases), tellWinner(event, names, phrases)];
    case "offered-to-stop":
      return phrases.offeredToStop(names[event.seat]);
    case "out":
    case "resigned":
      return phrases[event.type](names[event.seat]);
    case "won":
      return phrases.won(names[event.seat], event.reason);
    case "drawn":
      return phrases.drawn(
        event.reason,
        event.seats?.map((seat) => names[seat]),
      );
  }
}

function tellCards(showdown: Showdown, theme: Theme, names: Names, phrases: TrumpsPhrases) {
  const category = theme.categories[showdown.category];
  const cards = showdown.cards.map(({ seat, card, value }) => ({
    player: names[seat],
    card: theme.cards[card].name,
    value: phrases.value(value, category),
    ...(showdown.special && { special: theme.cards[card].special }),
  }));
  return phrases.compared(names[showdown.chooser], category, cards);
}

function tellWinner(
  { winner, tied, points, fromPot, special }: Showdown,
  names: Names,
  phrases: TrumpsPhrases,
) {
  if (winner === null) return phrases.potted();
  return tied
    ? phrases.tookTie(names[winner])
    : phrases.took(names[winner], points, fromPot, special);
}
