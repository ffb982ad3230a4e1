// Another history for the secrecy law: two cards of a shuffle trade places, and the result is kept
// if it is legal and the viewer sees the same cards go the same ways. It never asks the game's
// `view` or `viewEvent`, which are what the law tests.
import type { Game, Move, Viewer } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { isRecord } from "../kit/guards.js";
import { pick, range, sample } from "../kit/lists.js";
import type { RedrawInput } from "../testing/options.js";
import { indexOfCard, type Deck } from "./deck.js";
import { facesSeen, hasFaces, type CardsMoved, type CardsShown } from "./events.js";
import type { Shuffle } from "./shuffle.js";
import type { Table } from "./table.js";

const [ATTEMPTS, SWAPS] = [16, 6];

/** One move of a history, played. */
interface Played {
  readonly move: Move;
  readonly state: unknown;
  readonly events: readonly (CardsMoved | CardsShown)[];
  /** The same events, with only the faces that the piles showed the viewer. */
  readonly seen: readonly (CardsMoved | CardsShown)[];
}

export function redrawCards(table: Table, input: RedrawInput<Game>): readonly Move[] {
  const { game, history, viewer, random } = input;
  const play = player(table, game, viewer);
  let story = play([], history) ?? [];
  const starts = range(story.length).filter((at) => shuffleIn(history[at]));
  const shuffles = starts
    .map((at, nth) => ({ at, unseen: unseenPlaces(table.deck, story.slice(at, starts[nth + 1])) }))
    .filter(({ unseen }) => unseen.length > 1);
  if (shuffles.length === 0) return history;

  for (let attempt = 0, swaps = 0; attempt < ATTEMPTS && swaps < SWAPS; attempt++) {
    // The latest shuffle holds most secrets, but an earlier one may hold some for good.
    const { at, unseen } = pick(attempt % 4 === 0 ? shuffles : shuffles.slice(-1), random);
    const cards = shuffleIn(story[at].move) ?? [];
    const [a, b] = sample(unseen, 2, random);
    const action = { type: "shuffle", cards: cards.with(a, cards[b]).with(b, cards[a]) };
    const later = traded(story.slice(at + 1), cards[a], cards[b]);
    const other = play(story.slice(0, at), [{ actor: "chance", action }, ...later], story);
    if (!other) continue;
    story = other;
    swaps++;
  }
  return story.map(({ move }) => move);
}

/** The places in the shuffle that begins a story whose cards the viewer may never have seen. */
function unseenPlaces(deck: Deck, story: readonly Played[]): number[] {
  const cards = shuffleIn(story[0].move) ?? [];
  const faces = story.flatMap(({ seen }) => seen).flatMap(({ cards }) => cards);
  const seen = new Set(faces.map((card) => (card === null ? -1 : deck.faceOf(card))));
  return range(cards.length).filter((place) => {
    const face = deck.faceOf(cards[place]);
    return !seen.has(face) || deck.copies[face] > 1;
  });
}

/** Makes a function that plays on from a story, unless a move is refused or is seen to differ. */
function player(table: Table, game: Game, viewer: Viewer) {
  return (past: readonly Played[], moves: readonly Move[], like?: readonly Played[]) => {
    const story = [...past];
    for (const move of moves) {
      const result = game.apply(story.at(-1)?.state ?? game.initial, move.actor, move.action);
      if (!result.ok) return undefined;
      const events = result.value.events.filter(hasFaces);
      const seen = events.map((event) => ({ ...event, cards: facesSeen(table, event, viewer) }));
      if (like && !sameJson(like[story.length].seen, seen)) return undefined;
      story.push({ move, state: result.value.state, events, seen });
    }
    return story;
  };
}

/** The moves, with each card for the other wherever it moved unseen, until a shuffle has both. */
function traded(story: readonly Played[], a: unknown, b: unknown): Move[] {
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
    const isSecret =
      shuffled ?? events.some(({ cards }, at) => among(cards) > among(seen[at].cards));
    return isSecret && !areMixed ? { ...move, action: trade(move.action) } : move;
  });
}

function shuffleIn({ actor, action }: Move): readonly unknown[] | undefined {
  const { type, cards } = action as Partial<Shuffle<unknown>>;
  return actor === "chance" && type === "shuffle" ? cards : undefined;
}
