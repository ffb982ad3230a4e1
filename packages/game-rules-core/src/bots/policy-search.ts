// Improves on a policy by one move (Tesauro and Galperin, 1996): each move is tried, and the policy
// plays the rest of the game in every seat. All moves meet the same guesses and the same luck, so
// that a difference between two of them shows after few games.
import type { AskingBot } from "../match/bot.js";
import type { Game, Seat } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { randomStream, type Random } from "../contract/random.js";
import { Tally } from "./payoffs.js";
import { playOut, type Problem } from "./play-out.js";

/** A move that the policy did not choose, and how it has done beside the one that it did. */
class Rival {
  #games = 0;
  #gains = 0;
  #squares = 0;

  constructor(readonly action: unknown) {}

  add(gain: number): void {
    this.#games++;
    this.#gains += gain;
    this.#squares += gain * gain;
  }

  get meanGain(): number {
    return this.#gains / Math.max(1, this.#games);
  }

  /** Its gain in standard errors, supposing that it has none. A few lucky games cannot make it large. */
  get evidence(): number {
    return this.#squares > 0 ? this.#gains / Math.sqrt(this.#squares) : 0;
  }
}

/** The standard errors that are beyond noise: 1.7 for one rival, and more as more may be lucky. */
const noiseAmong = (rivals: number) => Math.sqrt(3 + 2 * Math.log(rivals));

/** The policy's move, unless another does better beyond noise. */
export function improveOn(policy: AskingBot<Game>, view: unknown, problem: Problem): unknown {
  const { game, seat, legal, guess, random, budget, payoffs } = problem;
  const choice = policy(view, random, { seat, legalActions: () => legal });
  const all = legal.filter((action) => !sameJson(action, choice)).map((it) => new Rival(it));

  const ask = (state: unknown, seat: Seat, choices: Random) =>
    policy(game.view(state, seat), choices, {
      seat,
      legalActions: () => game.legalActions(state, seat),
    });

  const drawLuck = () => random.int(0, 2 ** 30 - 1);

  function tryOut(action: unknown, start: unknown, luck: number) {
    const choices = randomStream(luck, -1);
    const ending = playOut(problem, start, randomStream(luck, 1), (state, seat, isFirst) =>
      isFirst ? action : ask(state, seat, choices),
    );
    return ending && payoffs.judge(ending);
  }

  // Gains are measured against the range of the scores, so a few games come first to learn it.
  for (let games = 0; games < 10 && budget.spent() < 0.1; games++) {
    const outcome = tryOut(choice, guess(), drawLuck());
    if (outcome) payoffs.record(new Tally(), outcome, seat);
  }

  let rivals = all;
  while (budget.spent() < 1) {
    const [start, luck] = [guess(), drawLuck()];
    const usual = tryOut(choice, start, luck);
    for (const rival of rivals) {
      const outcome = budget.spent() < 1 && tryOut(rival.action, start, luck);
      if (!usual || !outcome) break;
      const [worth, usualWorth] = payoffs.compare([outcome, usual], seat);
      rival.add(worth - usualWorth);
    }
    // The field narrows to one as the budget runs out, which leaves most games to the likeliest.
    const kept = Math.max(1, Math.round(all.length ** (1 - budget.spent())));
    rivals = rivals.sort((a, b) => b.meanGain - a.meanGain).slice(0, kept);
  }
  const [best] = rivals;
  return best.evidence > noiseAmong(all.length) ? best.action : choice;
}
