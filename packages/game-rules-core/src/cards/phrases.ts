// English for the events of any card game. A rulebook can replace each phrase.
import { isRecord } from "../kit/guards.js";
import { wordsFor } from "../kit/table/secrets.js";
import type { CardsHinted, CardsMoved, CardsShown, CardsShuffled } from "./events.js";
import { formatIfStandard } from "./playing-cards.js";
import type { Place } from "./types.js";

type Names = readonly string[];

const nameOf = (card: unknown) =>
  formatIfStandard(wordsFor(isRecord(card) ? (card.name ?? card) : card));

const counted = (count: number) => (count === 1 ? "a card" : `${count} cards`);

/** The faces that the viewer saw, and how many they did not. */
function listed(cards: readonly unknown[]): string {
  const seen = cards.filter((card) => card !== null);
  const unseen = cards.length - seen.length;
  return [seen.map(nameOf).join(" "), unseen > 0 ? counted(unseen) : ""]
    .filter(Boolean)
    .join(" and ");
}

const where = ({ pile, seat }: Place, names: Names, own?: number | null) =>
  seat === null ? `the ${pile}` : seat === own ? `their ${pile}` : `${names[seat]}'s ${pile}`;

export const cardPhrases = {
  "cards-moved"({ from, to, cards, under }: CardsMoved, names: Names) {
    const [seat, faces] = [from.seat ?? to.seat, listed(cards)];
    const [source, target] = [where(from, names, seat), where(to, names, seat)];
    const way = `from ${source} ${under ? "under" : "to"} ${target}`;
    if (seat === null)
      return `${faces[0].toUpperCase()}${faces.slice(1)} ${cards.length > 1 ? "go" : "goes"} ${way}.`;
    return from.seat === null
      ? `${names[seat]} takes ${faces} from ${source}.`
      : `${names[seat]} moves ${faces} ${way}.`;
  },
  "cards-shown": ({ from, only, cards }: CardsShown, names: Names) =>
    `${only === null ? "Everybody" : names[only]} sees ${listed(cards)} in ${where(from, names, only)}.`,
  "cards-hinted": ({ place, only, among, count, at }: CardsHinted, names: Names) =>
    `${only === null ? "Everybody" : names[only]} learns that ${where(place, names, only)} has ${count} of ${listed(among)}` +
    `${at?.length ? `, at position ${at.join(" and ")}` : ""}.`,
  "cards-shuffled": ({ place }: CardsShuffled, names: Names) =>
    `${place.seat === null ? "The" : `${names[place.seat]}'s`} ${place.pile} is shuffled.`,
};
