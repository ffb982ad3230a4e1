import { loadTrumpsMatch, saveMatch, unwrap, viewOf, type Random } from "trumps-rules";
import { isEmbedded } from "../file-names.js";
import { PLAYER } from "./choices.js";
import { phaseBetweenShowdowns, type Duel } from "./duel.js";
import type { Memory } from "./memory.js";
import { readNumber, type OwnDeck } from "./own-decks/own-deck.js";
import { pairUp } from "./own-decks/pair-up.js";
import type { Shelf } from "./own-decks/shelf.js";

/** `left` marks a match that Restart has put aside. */
export function storeDuel(memory: Memory, duel: Duel, left?: true): void {
  const { match, phase, level, scoreToBeat, deck } = duel;
  const stored = {
    level,
    showing: phase === "showing",
    scoreToBeat,
    left,
    deck,
    // Session storage has no room for many photos, and the shelf has them.
    match: deck ? savedWithPhotos(match, () => undefined) : saveMatch(match),
  };
  // Better no match after a reload than one from many rounds ago.
  if (!memory.duel.write(stored)) memory.duel.clear();
}

export function resumeDuel(
  memory: Memory,
  random: Random,
  shelf: Shelf,
): { duel?: Duel; leftDuel?: Duel } {
  const stored = memory.duel.read();
  const loaded = loadTrumpsMatch(stored?.match, { random });
  if (!stored || !loaded.ok) return {};

  const deck = shelf.get(stored.deck);
  const match = deck ? withPhotosOf(deck, loaded.value, random) : loaded.value;
  const { lastShowdown, setup } = viewOf(match, PLAYER);
  // The rules load other matches too, which this page has no way to show.
  if (setup.players !== 2 || setup.rules.tie !== "opponent" || match.turn.kind === "chance") {
    return {};
  }
  const phase = stored.showing && lastShowdown ? "showing" : phaseBetweenShowdowns(match);
  const duel = {
    match,
    phase,
    level: stored.level,
    scoreToBeat: stored.scoreToBeat,
    deck: stored.deck,
  };
  return stored.left ? { leftDuel: duel } : { duel };
}

/** The deck may have been changed since the deal. */
function withPhotosOf({ cards }: OwnDeck, match: Duel["match"], random: Random): Duel["match"] {
  const dealt = match.game.setup.theme.cards;
  const numbers = cards.map(({ values }) => values.map(readNumber).join());
  const pairs = pairUp(dealt, cards, (old, now) => dealt[old].values.join() === numbers[now]);
  const saved = savedWithPhotos(match, (card) => cards[pairs[card]]?.image);
  return unwrap(loadTrumpsMatch(saved, { random }));
}

function savedWithPhotos(match: Duel["match"], photoOf: (card: number) => string | undefined) {
  const saved = saveMatch(match);
  const { theme } = saved.setup;
  const cards = theme.cards.map(({ image, ...card }, index) => {
    const kept = image && !isEmbedded(image) ? image : photoOf(index);
    return { ...card, ...(kept && { image: kept }) };
  });
  return { ...saved, setup: { ...saved.setup, theme: { ...theme, cards } } };
}
