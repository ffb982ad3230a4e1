// What a viewer may not know, written from the rules: the place of every card that has not been in a
// showdown, except their own top card and, with a glimpse, the names of the other top cards.

/** Plays the history on a table of its own, and returns the piles and the cards that were shown. */
export function follow({ theme, rules, players }, history) {
  let piles = Array.from({ length: players }, () => []);
  let pot = [];
  const shown = new Set();
  for (const { actor, action } of history) {
    if (action.type === "deal") {
      piles = piles.map((_, seat) => action.order.filter((_, index) => index % players === seat));
    } else if (action.type === "resign") {
      pot.push(...piles[actor].splice(0));
    } else if (action.type === "choose") {
      const from = (first) => piles.map((_, step) => (first + step) % players);
      const tops = piles.map((pile) => pile.shift());
      const sign = theme.categories[action.category].better === "lower" ? -1 : 1;
      const faces = tops.flatMap((card) => theme.cards[card] ?? []);
      const [supers, aces] = ["super", "ace"].map((kind) =>
        faces.filter(({ special }) => special === kind),
      );
      const competing =
        !rules.superTrump || supers.length === 0 ? faces : aces.length > 0 ? aces : supers;
      const strengths = tops
        .map((card) => theme.cards[card])
        .map((face) =>
          competing.includes(face) ? sign * face.values[action.category] : -Infinity,
        );
      const best = from(0).filter((seat) => strengths[seat] === Math.max(...strengths));
      const winner = best.length === 1 ? best[0] : rules.tie === "opponent" ? 1 - actor : rules.tie;
      const cards = from(winner === "pot" ? actor : winner).flatMap((seat) => tops[seat] ?? []);
      cards.forEach((card) => shown.add(card));
      if (winner === "pot") pot = [...pot, ...cards];
      else piles[winner].push(...cards, ...pot.splice(0));
    }
  }
  return { piles, pot, shown };
}

export function redrawUnseenCards({ game: { setup }, history, viewer, random }) {
  const dealt = history.findIndex(({ action }) => action.type === "deal");
  if (dealt < 0) return history;
  const { piles, shown } = follow(setup, history);
  const seen = piles.filter((_, seat) => seat === viewer).map(([top]) => top);
  const glimpsed = setup.rules.glimpse.includes(viewer) ? piles.map(([top]) => top) : [];

  const deal = history[dealt];
  const order = [...deal.action.order];
  const unknown = order.flatMap((card, place) =>
    shown.has(card) || seen.includes(card) ? [] : [place],
  );
  const mayLie = (card, place) => {
    const original = deal.action.order[place];
    return (
      !glimpsed.includes(original) ||
      setup.theme.cards[card].name === setup.theme.cards[original].name
    );
  };
  for (const one of unknown) {
    const other = unknown[random.int(0, unknown.length - 1)];
    if (mayLie(order[one], other) && mayLie(order[other], one)) {
      [order[one], order[other]] = [order[other], order[one]];
    }
  }
  return history.with(dealt, { ...deal, action: { type: "deal", order } });
}
