import { simulate, type AskingBot } from "game-rules-core";
import { heartsBot, ruleOfThumb } from "../../../scripts/src/hearts/bot.js";
import { createHearts, type HeartsGame } from "../../../scripts/src/hearts/game.js";
import type { Report } from "../report.js";

const HANDS = 8;

/** By the clock on the wall, and with no warm-up: a player waits for the first move too. */
export function timeHearts(report: Report): void {
  const bot = heartsBot({ thinkMs: 200, clock: performance });
  const times: number[] = [];
  const timed: AskingBot<HeartsGame> = (view, random, turn) => {
    const start = performance.now();
    const action = bot(view, random, turn);
    times.push(performance.now() - start);
    return action;
  };
  const bots = [timed, ruleOfThumb, ruleOfThumb, ruleOfThumb];
  simulate(createHearts({ goal: 1 }), bots, { games: HANDS });

  const longest = Math.max(...times);
  const label = `Hearts with thinkMs: 200, the longest of ${times.length} moves`;
  report.target(label, `${longest.toFixed(0)} ms`, "at most 250 ms", longest <= 250);
}
