import { readClues } from "../inference/clues.js";
import { squareAt } from "../inference/grid.js";
import { best, botThatAims } from "./bot.js";

export const hunter = /* @__PURE__ */ botThatAims((view, owner) => {
  const { rules, results, afloat } = readClues(view, owner);
  const berths = afloat.flatMap((squadron) => squadron.berths);

  // Hits that an anonymous sinking could explain are taken to be explained.
  const wreckage = berths.flatMap(({ hits, length }) => (hits.length === length ? hits : []));

  // For each square that could hold a ship: the most hits that it would go on from.
  const leads = new Map<number, number>();
  for (const berth of berths) {
    const { squares } = berth;
    const hits = berth.hits.filter((square) => !wreckage.includes(square));
    squares.forEach((square, along) => {
      if (results[square]) return;
      const beside = hits.includes(squares[along - 1]) || hits.includes(squares[along + 1]);
      leads.set(square, Math.max(leads.get(square) ?? 0, beside ? hits.length : 0));
    });
  }

  // With no lead, it keeps to diagonals that even the shortest ship must cross.
  const shortest = berths[berths.length - 1].length;
  return best([...leads.keys()], (square) => {
    const { x, y } = squareAt(rules, square);
    return leads.get(square) || ((x + y) % shortest === 0 ? 0 : -1);
  });
});
