// Improves on a policy by one move (Tesauro and Galperin, 1996): each move is tried, and the policy
// plays the rest of the game in every seat. All moves meet the same guesses and the same luck, so
// that a difference between two of them shows after few games.
import type { AskingBot } from "../contract/bot.js";
import type { Game } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { randomStream } from "../contract/random.js";
import { informedGuesser } from "./guesses.js";
import { askBot, playOut, type Problem } from "./play-out.js";
import type { Moment } from "./recall.js";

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

  /** How many standard errors its gain is above 0. After n games this is at most the root of n. */
  get evidence(): number {
    return this.#squares > 0 ? this.#gains / Math.sqrt(this.#squares) : 0;
  }
}

/** The evidence that a rival needs: 1.7 if it is alone, and more among many, since one may be lucky. */
const evidenceNeeded = (rivals: number) => Math.sqrt(3 + 2 * Math.log(rivals));

/** The policy's move, unless another does better beyond noise. */
export function improveOn(
  policy: AskingBot<Game>,
  problem: Problem,
  past: readonly Moment[],
): unknown {
  const { game, seat, view, legal, random, budget } = problem;
  const scale = problem.scales[seat];
  const choice = policy(view, random, { seat, legalActions: () => legal });
  const all = legal.filter((action) => !sameJson(action, choice)).map((it) => new Rival(it));
  const drawLuck = () => random.int(0, 2 ** 30 - 1);

  function tryOut(action: unknown, start: unknown, luck: number) {
    const choices = randomStream(luck, -1);
    const outcome = playOut(problem, start, randomStream(luck, 1), (state, seat, isFirst) =>
      isFirst ? action : askBot(game, policy, state, seat, choices),
    );
    if (outcome) scale.learn(outcome);
    return outcome;
  }

  // Gains are measured against the range of the scores, so a few games come first to learn it.
  for (let games = 0; games < 10 && budget.spent() < 0.1; games++) {
    tryOut(choice, problem.guess(), drawLuck());
  }

  const guess = informedGuesser(problem, policy, past);
  let rivals = all;
  while (budget.spent() < 1) {
    const [start, luck] = [guess(), drawLuck()];
    const usual = tryOut(choice, start, luck);
    for (const rival of rivals) {
      const outcome = budget.spent() < 1 && tryOut(rival.action, start, luck);
      if (!usual || !outcome) break;
      rival.add(scale.payoff(outcome) - scale.payoff(usual));
    }
    // The worst rivals are dropped as the budget runs out, which leaves most games to the best.
    const kept = Math.max(1, Math.round(all.length ** (1 - budget.spent())));
    rivals = rivals.sort((a, b) => b.meanGain - a.meanGain).slice(0, kept);
  }
  const [best] = rivals;
  return best.evidence > evidenceNeeded(all.length) ? best.action : choice;
}
