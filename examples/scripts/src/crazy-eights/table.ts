import { ok, refuse } from "game-rules-core";
import { formatCard, parseCard, SUITS } from "game-rules-core/cards";
import type { CardTable } from "../card-table/play.js";
import { listCards, SUIT_NAMES } from "../card-table/words.js";
import { fitting, type CrazyEightsGame } from "./game.js";
import { crazyEights } from "./rulebook.js";

export const crazyEightsTable: CardTable<CrazyEightsGame> = {
  rulebook: crazyEights,
  help: "Be first out. Type a card, such as qs or 10h; an eight and a suit, as in 8c hearts; or d to draw.",
  show({ hand, discards: { top }, stock, suit }, names) {
    const sizes = names.map((name, seat) => `${name} ${hand[seat].size}`);
    const options = top ? listCards(hand[0].cards.filter(fitting(top, suit))) : "";
    const task = options ? `play one of ${options}` : "you must draw";
    return [
      `Cards: ${sizes.join(", ")}, stock ${stock.size}`,
      `Your hand: ${listCards(hand[0].cards)}`,
      `On ${top ? formatCard(top) : "nothing"}, with ${SUIT_NAMES[suit]} to follow, ${task}.`,
    ];
  },
  read([first, ...rest]) {
    if (rest.length === 0 && "draw".startsWith(first)) return ok([{ type: "draw" }]);
    const card = parseCard(first);
    if (!card.ok) return card;
    if (rest.length === 0) return ok([{ type: "play", card: card.value }]);
    const word = rest.join(" ");
    const suit = SUITS.find(
      (suit) => SUIT_NAMES[suit].startsWith(word) || word.startsWith(formatCard(`A${suit}`)[1]),
    );
    if (suit) return ok([{ type: "wild", card: card.value, suit }]);
    return refuse(
      "no-suit",
      "Play one card. After an eight, name clubs, diamonds, hearts or spades.",
    );
  },
};
