import fc from "fast-check";
import { expect, it } from "vitest";
import { anyBoard, anyGameOn } from "../../test/arbitraries.js";
import { everyState } from "../../test/states.js";
import { unwrap } from "../index.js";
import { expectedTurns, solveGoose, winOdds } from "./index.js";
import { solveRounds } from "./rounds.js";

const shared = anyBoard(8, ["plain", "plain", "goose", "jump", "inn"]).map((board) => ({
  ...board,
  dice: { ...board.dice, sides: 4 / board.dice.count },
  occupied: "share",
}));

it("agrees with listing every position, in every state, draws and debts included", () => {
  const property = fc.property(anyGameOn(shared, 3), (game) => {
    fc.pre(game.seats > 1);
    const listed = unwrap(solveGoose(game));
    expect(listed.method).toHaveProperty("positions");
    const rounds = solveRounds(listed.course, game.seats, () => {});
    const raced = { ...listed, method: { rounds } };
    let worst = 0;
    for (const { state } of everyState(game).values()) {
      const [a, b] = [listed, raced].map((table) => winOdds(table, state));
      const [turns, racedTurns] = [listed, raced].map((table) => expectedTurns(table, state));
      const misses = a.wins.map((chance, seat) => chance - b.wins[seat]);
      misses.push(a.draw - b.draw, (turns - racedTurns) / (turns || 1));
      worst = Math.max(worst, ...misses.map(Math.abs));
    }
    expect(worst).toBeLessThanOrEqual(listed.error + rounds.error);
  });
  fc.assert(property, { numRuns: 60 });
});
