import { viewOf, type GooseGame, type Match } from "goose-rules";
import { estimateOdds, solveGoose, winOdds, type GooseOdds } from "goose-rules/analysis";

/** Tells the odds, and keeps the solution for as long as the number of players stays the same. */
export class OddsTeller {
  #solved: { seats: number; table: ReturnType<typeof solveGoose> } | undefined;

  tell(match: Match<GooseGame>): string {
    const { game } = match;
    if (this.#solved?.seats !== game.seats) {
      this.#solved = { seats: game.seats, table: solveGoose(game) };
    }
    const { table } = this.#solved;
    const view = viewOf(match, "spectator");
    const list = ({ wins, draw }: GooseOdds) =>
      view.setup.players
        .map((name, seat) => `${name} ${percent(wins[seat])}`)
        .filter((_, seat) => view.positions[seat] >= 0)
        .concat(draw >= 0.0005 ? `a draw ${percent(draw)}` : [])
        .join(", ");

    if (table.ok) return `odds: ${list(winOdds(table.value, view))} (exact)`;
    const estimate = estimateOdds(view);
    return `odds: ${list(estimate)} (estimated, give or take ${percent(2 * estimate.error)})`;
  }
}

const percent = (chance: number) => `${(100 * Math.min(1, chance)).toFixed(1)}%`;
