import { searchBot } from "../src/bots/index.js";
import { seededRandom } from "../src/index.js";
import { range } from "../src/kit/index.js";

/** What the search bot opens with, over ten seeds. */
export function openings(game, options = {}, seat = 0) {
  const bot = searchBot(game, { sampleState: (view) => view, ...options });
  const view = game.view(game.initial, seat);
  return [...new Set(range(10).map((seed) => bot(view, seededRandom(seed)).value))].sort();
}
