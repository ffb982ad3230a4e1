/** What each script shows, by the name of its file. */
export const scripts: ReadonlyMap<string, string> = new Map([
  ["goose", "A whole game of Goose, narrated"],
  ["battleship", "A whole game of Battleship, as one side sees it"],
  ["trumps", "A whole game of Trumps, showdown by showdown"],
  ["ghost-door", "A whole game of Ghost Door, and how lucky it was"],
  ["nullables", "A program with I/O, run on scripted input and a disk in memory"],
  ["save-and-undo", "Save a match, load it, and take a move back"],
  ["chutes-and-ladders", "Chutes and Ladders as a Goose board, with its exact odds"],
  ["goose-in-italian", "Goose, narrated in another language"],
  ["battleship-tournament", "Every Battleship bot against every other"],
  ["theme-balance", "The balance report for a Trumps deck: theme-balance [FILE]"],
  ["pig", "A new game, written with defineGame and put through the laws"],
  ["liars-dice", "A new game with hidden hands, a rulebook and the search bot as opponent"],
  ["hearts", "Play Hearts against three bots: a card game in two screenfuls"],
  ["crazy-eights", "Play Crazy Eights against bots: crazy-eights [--players 2-5]"],
  ["cheat", "Play Cheat against bots: phases, claims and challenges"],
  ["goofspiel", "Play Goofspiel against a bot: sealed bids"],
  ["kuhn-poker", "Solve Kuhn poker, see the bluff, and play against it"],
  ["boardgame-io", "Battleship inside boardgame.io, with its secrets kept"],
]);

export const usage = [
  "Usage: npm start -- scripts NAME",
  "",
  ...[...scripts].map(([name, about]) => `  ${name.padEnd(23)}${about}`),
].join("\n");
