// Hearts, for four. Each passes three cards: to the left, to the right, across, and then not at all.
// The two of clubs leads; follow suit if you can, and the highest of the suit takes the trick. Each
// heart costs 1 point and the queen of spades 13, but whoever takes all 26 gives them to the others.
// Unless you must, play no points to the first trick, and lead no heart until one has been played.
// When somebody reaches 100 points, or resigns, the fewest points win.
import { defineGame } from "game-rules-core";
import { defineCards, rankValue, standardDeck, suitOf, type Card } from "game-rules-core/cards";

export const cards = defineCards({
  deck: standardDeck,
  piles: { stock: "nobody", trick: "all" },
  seatPiles: { hand: "owner", passed: "owner", taken: "all" },
  public: { goal: 100, round: 0, broken: false, points: [0, 0, 0, 0] },
  phases: { deal: {}, pass: {}, play: { leader: 0 } },
  events: { scored: { points: [0], moon: null as number | null }, resigned: { seat: 0 } },
});

type State = ReturnType<typeof cards.initial>;
type Step = ReturnType<typeof cards.step>;

const SEATS = [0, 1, 2, 3];
const passOffset = (round: number) => [1, 3, 2, 0][round % 4];
export const cost = (card: Card) => (card === "QS" ? 13 : Number(suitOf(card) === "H"));
export const costOf = (pile: readonly Card[]) => pile.reduce((sum, card) => sum + cost(card), 0);

/** A card must fulfil the first of these that any card in the hand does. */
function duties({ trick, taken, broken }: Pick<State, "trick" | "taken" | "broken">) {
  const isFirst = taken.every((pile) => pile.length === 0);
  const follows = (card: Card) => suitOf(card) === suitOf(trick[0]);
  if (trick.length > 0) return isFirst ? [follows, (card: Card) => cost(card) === 0] : [follows];
  if (isFirst) return [(card: Card) => card === "2C"];
  return broken ? [] : [(card: Card) => suitOf(card) !== "H"];
}

export const highest = (trick: readonly Card[]) =>
  trick.reduce((a, b) => (suitOf(b) === suitOf(a) && rankValue(b) > rankValue(a) ? b : a));

function beginPlay(step: Step) {
  const leader = step.state.hand.findIndex((hand) => hand.includes("2C"));
  step.show(["hand", leader], ["2C"]);
  step.go("play", { leader });
}

function finish(step: Step, reason: string, stayed = SEATS) {
  const { points } = step.state;
  const winners = stayed.filter((a) => stayed.every((b) => points[a] <= points[b]));
  step.finish({ winners, reason, scores: points.map((lost) => 0 - lost) });
}

const deal = cards.phase("deal", {
  next(step) {
    step.deal("hand");
    if (passOffset(step.state.round) > 0) step.go("pass");
    else beginPlay(step);
  },
});

const pass = cards.phase("pass", {
  seats: ({ passed }) => SEATS.filter((seat) => passed[seat].length < 3),
  legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "pass", card })),
  play: (step, { card }, seat) => step.move(["hand", seat], ["passed", seat], [card]),
  next(step) {
    const offset = passOffset(step.state.round);
    for (const from of SEATS) step.move(["passed", from], ["hand", (from + offset) % 4]);
    beginPlay(step);
  },
});

const play = cards.phase("play", {
  seats: ({ phase, trick }) => (trick.length < 4 ? [(phase.leader + trick.length) % 4] : []),
  legalActions(state, seat) {
    const hand = state.hand[seat];
    const duty = duties(state).find((fits) => hand.some(fits));
    return (duty ? hand.filter(duty) : hand).map((card) => ({ type: "play", card }));
  },
  play(step, { card }, seat) {
    // A card that does not fulfil a duty tells everybody that the hand has none that does.
    for (const fits of duties(step.state)) {
      if (fits(card)) break;
      step.lacks(["hand", seat], fits);
    }
    step.move(["hand", seat], "trick", [card]);
    if (suitOf(card) === "H") step.set({ broken: true });
  },
  next(step) {
    const { phase, trick, hand, round, goal } = step.state;
    const leader = (phase.leader + trick.indexOf(highest(trick))) % 4;
    step.move("trick", ["taken", leader]);
    if (hand[leader].length > 0) return step.go("play", { leader });

    const costs = step.state.taken.map(costOf);
    const moon = costs.includes(26) ? costs.indexOf(26) : null;
    const added = moon === null ? costs : costs.map((own) => 26 - own);
    const points = step.state.points.map((had, seat) => had + added[seat]);
    step.set({ points, round: round + 1, broken: false });
    step.tell("scored", { points, moon });
    if (Math.max(...points) >= goal) return finish(step, "goal");
    step.gather();
    step.go("deal");
  },
});

function resign(step: Step, seat: number) {
  step.tell("resigned", { seat });
  finish(step, "resigned", SEATS.toSpliced(seat, 1));
}

export const createHearts = ({ goal } = { goal: 100 }) =>
  defineGame({
    name: "hearts",
    setup: { goal },
    ...cards.rules({ seats: 4, phases: [deal, pass, play], public: { goal }, anytime: { resign } }),
  });

export type HeartsGame = ReturnType<typeof createHearts>;
