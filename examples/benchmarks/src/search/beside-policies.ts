import type { Average } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { createTrumps } from "trumps-rules";
import { bots, sampleState } from "trumps-rules/bots";
import { animals } from "trumps-rules/themes";
import { honest } from "../../../scripts/src/cheat/bot.js";
import { createCheat } from "../../../scripts/src/cheat/game.js";
import { heartsBot, ruleOfThumb } from "../../../scripts/src/hearts/bot.js";
import { createHearts } from "../../../scripts/src/hearts/game.js";
import type { Report } from "../report.js";
import { playPairedDeals, type PairedResults } from "./paired-deals.js";

const withError = ({ mean, error }: Average) => `${mean.toFixed(1)} ± ${error.toFixed(1)}`;

function tell(report: Report, label: string, { policy, challenger, difference }: PairedResults) {
  report.figure(label, `${withError(challenger)}, and ${withError(policy)} for its policy`);
  const met = difference.mean > 2 * difference.error;
  report.target("Its gain on the same deals", withError(difference), "over two errors", met);
}

export function improveOnTrumps(report: Report): void {
  const game = createTrumps({ theme: animals });
  const policy = bots.standard;
  const results = playPairedDeals({
    game,
    policy,
    challenger: searchBot(game, { sampleState, policy, iterations: 100 }),
    deals: 100,
    result: ({ wins }, seat) => 100 * wins[seat].rate,
    onProgress: (done, deals) => report.progress("Trumps", done, deals),
  });
  tell(report, "Trumps, searchBot's wins in percent", results);
}

export function improveOnHearts(report: Report): void {
  const results = playPairedDeals({
    game: createHearts({ goal: 1 }),
    policy: ruleOfThumb,
    challenger: heartsBot({ iterations: 200 }),
    deals: 100,
    result: ({ scores }, seat) => scores[seat].mean,
    onProgress: (done, deals) => report.progress("Hearts", done, deals),
  });
  tell(report, "Hearts, searchBot's score for a hand", results);
}

export function improveOnCheat(report: Report): void {
  const game = createCheat({ players: 3 });
  const results = playPairedDeals({
    game,
    policy: honest,
    challenger: searchBot(game, { policy: honest, iterations: 100 }),
    deals: 90,
    result: ({ wins }, seat) => 100 * wins[seat].rate,
    onProgress: (done, deals) => report.progress("Cheat", done, deals),
  });
  tell(report, "Cheat, searchBot's wins in percent", results);
}
