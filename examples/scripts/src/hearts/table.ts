import { ok, refuse } from "game-rules-core";
import { formatCard, parseCard } from "game-rules-core/cards";
import type { CardTable } from "../card-table/play.js";
import { listCards } from "../card-table/words.js";
import { costOf, passOffset, playable, type HeartsGame } from "./game.js";
import { hearts } from "./rulebook.js";

export const heartsTable: CardTable<HeartsGame> = {
  rulebook: hearts,
  help: "Take the fewest points. Type a card, such as qs or 10h, or three to pass them.",
  show(view, names) {
    const { leader, trick, round, points, taken } = view;
    const hand = view.hand[0].cards;
    const tally = names.map((name, seat) => `${name} ${points[seat]}+${costOf(taken[seat])}`);
    const due = 3 - view.passed[0].size;
    const task =
      leader < 0
        ? `Pass ${due} ${due < 3 ? "more " : ""}to ${names[passOffset(round)]}.`
        : `${trick.length > 0 ? `On ${trick.map(formatCard).join(" ")}, play` : "Lead"} one of ${listCards(playable(hand, view))}.`;
    return [`Points: ${tally.join(", ")}`, `Your hand: ${listCards(hand)}`, task];
  },
  read(words, { leader, passed }) {
    const [type, most] = leader < 0 ? ["pass", 3 - passed[0].size] : ["play", 1];
    const actions = [];
    for (const word of words) {
      const card = parseCard(word);
      if (!card.ok) return card;
      actions.push({ type, card: card.value });
    }
    return actions.length > most
      ? refuse("too-many", `You can ${type} only ${most}.`)
      : ok(actions);
  },
};
