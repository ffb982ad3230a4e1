// Hearts, for four. Each passes three cards: to the left, to the right, across, and then not at all.
// The two of clubs leads; follow suit if you can, and the highest of the suit takes the trick. Each
// heart costs 1 point and the queen of spades 13, but whoever takes all 26 gives them to the others.
// Unless you must, play no points to the first trick, and lead no heart until one has been played.
// When somebody reaches 100 points, or resigns, the fewest points win.
import { defineGame, refuse } from "game-rules-core";
import { defineCards, rankValue, standardDeck, suitOf, type Card } from "game-rules-core/cards";
import { checkInteger } from "game-rules-core/kit";

export const cards = defineCards({
  deck: standardDeck,
  piles: { stock: "nobody", trick: "all" },
  seatPiles: { hand: "owner", passed: "owner", taken: "all" },
  // Nobody has the lead while cards are being passed.
  public: { round: 0, leader: -1, broken: false, points: [0, 0, 0, 0], resigned: -1 },
});

type State = ReturnType<typeof cards.initial>;
type Step = ReturnType<typeof cards.step>;

const SEATS = [0, 1, 2, 3];
export const passOffset = (round: number) => [1, 3, 2, 0][round % 4];
export const cost = (card: Card) => (card === "QS" ? 13 : Number(suitOf(card) === "H"));
export const costOf = (pile: readonly Card[]) => pile.reduce((sum, card) => sum + cost(card), 0);

/** A card must fulfil the first of these that any card in the hand does. */
function duties({ trick, taken, broken }: Pick<State, "trick" | "taken" | "broken">) {
  const duty = (rule: string, fits: (card: Card) => boolean) => ({ rule, fits });
  const isFirst = taken.every((pile) => pile.length === 0);
  if (trick.length > 0) {
    const follow = duty("You must follow suit.", (card) => suitOf(card) === suitOf(trick[0]));
    return isFirst ? [follow, duty("No points on the first trick.", (c) => !cost(c))] : [follow];
  }
  if (isFirst) return [duty("The two of clubs leads.", (card) => card === "2C")];
  return broken ? [] : [duty("Hearts are not yet broken.", (card) => suitOf(card) !== "H")];
}

export function playable(hand: readonly Card[], table: Parameters<typeof duties>[0]) {
  const duty = duties(table).find(({ fits }) => hand.some(fits));
  return duty ? hand.filter(duty.fits) : hand;
}

export const highest = (trick: readonly Card[]) =>
  trick.reduce((a, b) => (suitOf(b) === suitOf(a) && rankValue(b) > rankValue(a) ? b : a));

function findLeader(step: Step) {
  const leader = step.state.hand.findIndex((hand) => hand.includes("2C"));
  step.show(["hand", leader], ["2C"]);
  return step.end({ leader });
}

function pass(step: Step, card: Card, seat: number) {
  step.move(["hand", seat], ["passed", seat], [card]);
  if (step.state.passed.some((pile) => pile.length < 3)) return step.end();
  const offset = passOffset(step.state.round);
  for (const from of SEATS) step.move(["passed", from], ["hand", (from + offset) % 4]);
  return findLeader(step);
}

function follow(step: Step, card: Card, seat: number) {
  for (const { rule, fits } of duties(step.state)) {
    if (fits(card)) break;
    if (step.state.hand[seat].some(fits)) return refuse("not-playable", rule);
    step.lacks(["hand", seat], fits);
  }
  step.move(["hand", seat], "trick", [card]);
  const { trick, hand, round } = step.state;
  const broken = step.state.broken || suitOf(card) === "H";
  if (trick.length < 4) return step.end({ broken });

  const leader = (step.state.leader + trick.indexOf(highest(trick))) % 4;
  step.move("trick", ["taken", leader]);
  if (hand[seat].length > 0) return step.end({ broken, leader });

  const costs = step.state.taken.map(costOf);
  const moon = costs.includes(26) ? costs.indexOf(26) : null;
  const added = moon === null ? costs : costs.map((own) => 26 - own);
  const points = step.state.points.map((had, seat) => had + added[seat]);
  step.gather();
  const scored = { type: "scored", added, points, moon } as const;
  return step.end({ round: round + 1, leader: -1, broken: false, points }, scored);
}

export function createHearts({ goal = 100 }: { readonly goal?: unknown } = {}) {
  const setup = { goal: checkInteger(goal, "goal", 1, 500) };
  return defineGame({
    name: "hearts",
    setup,
    seats: 4,
    initial: cards.initial(4),
    turn({ shuffling, leader, trick, passed, points, resigned }) {
      if (resigned >= 0 || (shuffling && Math.max(...points) >= setup.goal)) {
        const stayed = SEATS.filter((seat) => seat !== resigned);
        const winners = stayed.filter((a) => stayed.every((b) => points[a] <= points[b]));
        const scores = points.map((lost) => 0 - lost); // A higher score is a better one.
        return { kind: "over", winners, reason: resigned < 0 ? "goal" : "resigned", scores };
      }
      if (shuffling) return { kind: "chance" };
      if (leader >= 0) return { kind: "players", seats: [(leader + trick.length) % 4] };
      return { kind: "players", seats: SEATS.filter((seat) => passed[seat].length < 3) };
    },
    actions: { pass: { card: cards.card }, play: { card: cards.card }, resign: {} },
    anytime: ["resign"],
    legalActions: (state, seat) =>
      state.leader < 0
        ? state.hand[seat].map((card) => ({ type: "pass", card }))
        : playable(state.hand[seat], state).map((card) => ({ type: "play", card })),
    play(state, action, seat) {
      const step = cards.step(state);
      if (action.type === "resign") return step.end({ resigned: seat }, { type: "resigned", seat });
      const due = state.leader < 0 ? "pass" : "play";
      if (action.type !== due) return refuse("not-now", `It is time to ${due} a card.`);
      if (!state.hand[seat].includes(action.card)) return refuse("not-held", "You lack that card.");
      return (due === "pass" ? pass : follow)(step, action.card, seat);
    },
    chance: cards.chance((step) => {
      step.deal("hand", 13);
      return passOffset(step.state.round) > 0 ? step.end() : findLeader(step);
    }),
    view: cards.view,
    viewEvent: cards.viewEvent,
  });
}

export type HeartsGame = ReturnType<typeof createHearts>;
