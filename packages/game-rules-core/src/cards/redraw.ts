// For the secrecy law, two cards of a shuffle trade places, and so do they in every hidden move after it.
import type { Move } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import type { Random } from "../contract/random.js";
import { isRecord } from "../kit/guards.js";
import { pick, range, replaceAt, sample } from "../kit/lists.js";
import type { Retell, Story } from "../kit/table/pieces.js";
import { movesOf } from "../kit/table/redraw.js";
import type { Shuffle } from "./chance.js";
import { indexOfCard, type Deck } from "./deck.js";
import { hasFaces, type CardsShuffled } from "./events.js";

const [ATTEMPTS, SWAPS] = [16, 6];

export function redrawCards(deck: Deck, story: Story, retell: Retell, random: Random): Story {
  const starts = range(story.length).filter((at) => shuffleIn(story[at].move));
  const pileAt = (at: number) => (story[at].events[0] as CardsShuffled).place;
  const shuffles = starts
    .map((at) => {
      const end = starts.find((later) => later > at && sameJson(pileAt(at), pileAt(later)));
      return { at, unseen: unseenPlaces(deck, story.slice(at, end)) };
    })
    .filter(({ unseen }) => unseen.length > 1);

  for (
    let attempt = 0, swaps = 0;
    shuffles.length > 0 && attempt < ATTEMPTS && swaps < SWAPS;
    attempt++
  ) {
    // The latest shuffle holds most secrets, but an earlier one may hold some for good.
    const { at, unseen } = pick(attempt % 4 === 0 ? shuffles : shuffles.slice(-1), random);
    const cards = shuffleIn(story[at].move) ?? [];
    const [a, b] = sample(unseen, 2, random);
    if (sameJson(cards[a], cards[b])) continue;
    const action = {
      type: "shuffle",
      cards: replaceAt(replaceAt(cards, a, cards[b]), b, cards[a]),
    };
    const later = traded(story.slice(at + 1), cards[a], cards[b]);
    const other = retell(story, [
      ...movesOf(story.slice(0, at)),
      { actor: "chance", action },
      ...later,
    ]);
    if (!other) continue;
    story = other;
    swaps++;
  }
  return story;
}

const facesIn = (events: Story[number]["seen"]) =>
  events.filter(hasFaces).flatMap(({ cards }) => cards);

/** A story begins with a shuffle. This gives the positions in it whose cards the viewer may never have seen. */
function unseenPlaces(deck: Deck, story: Story): number[] {
  const cards = shuffleIn(story[0].move) ?? [];
  const faces = story.flatMap(({ seen }) => facesIn(seen));
  const seen = new Set(faces.map((card) => (card === null ? -1 : deck.faceOf(card))));
  return range(cards.length).filter((place) => {
    const face = deck.faceOf(cards[place]);
    return !seen.has(face) || deck.copies[face] > 1;
  });
}

/** The story's moves, with cards `a` and `b` swapped wherever they moved unseen, until a shuffle mixes both. */
function traded(story: Story, a: unknown, b: unknown): Move[] {
  const among = (cards: readonly unknown[]) =>
    Number(indexOfCard(cards, a) >= 0) + Number(indexOfCard(cards, b) >= 0);
  function trade(value: unknown): unknown {
    if (sameJson(a, value)) return b;
    if (sameJson(b, value)) return a;
    if (Array.isArray(value)) return value.map(trade);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, trade(part)]));
  }

  let areMixed = false;
  return story.map(({ move, events, seen }) => {
    const shuffled = shuffleIn(move);
    areMixed ||= shuffled !== undefined && among(shuffled) === 2;
    const isSecret = shuffled ?? among(facesIn(events)) > among(facesIn(seen));
    return isSecret && !areMixed ? { ...move, action: trade(move.action) } : move;
  });
}

function shuffleIn({ actor, action }: Move): readonly unknown[] | undefined {
  const { type, cards } = action as Partial<Shuffle<unknown>>;
  return actor === "chance" && type === "shuffle" ? cards : undefined;
}
