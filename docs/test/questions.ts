// Forty questions for the search, model-written before the manual was read, and model-labelled.
// One of each pair in the order written was drawn at random to be set aside.
//
// A label says where the answer is: on one of some pages, in a section that states a given fact.
// So it holds when a heading is renamed or a paragraph moves.

const rooms = ["game-rules-rooms", "Playing online", "Rooms in your own app"];
const games = ["goose-rules", "battleship-rules", "trumps-rules", "ghost-door"];
const anywhere = /./;

type Label = readonly [pages: string | readonly string[], fact: RegExp];
export type Question = readonly [question: string, ...answers: Label[]];

/** The ranking was tuned on these. */
export const tuning: Question[] = [
  [
    "which versions of node are supported",
    [["Game rules", "Contributing", "game-rules-core", "nullables", ...games], /Node 20\.19/],
  ],
  [
    "will my old saved games still open after an upgrade",
    ["Saving", /opens whole|saved under them/],
  ],
  ["how do I undo a move", ["The contract", /undo\(match/], ["undo", anywhere]],
  [
    "how do I keep an opponent from seeing my hand",
    ["Hidden information on a server", /the match on/],
    ["Writing a game", /kept by view|"owner"/],
  ],
  [
    "show a game to spectators",
    ["The contract", /viewOf\(match, viewer/],
    [rooms, /else watches|as spectators/],
    [["viewOf", "Viewer"], anywhere],
  ],
  [
    "make the bot think for a fixed time",
    [["Writing a game", "SearchOptions", "searchBot"], /thinkMs/],
  ],
  [
    "simulate thousands of games and get win rates",
    ["The contract", /simulate\(/],
    ["simulate", anywhere],
  ],
  [
    "play with friends over the internet",
    [rooms, /online multiplayer/i],
    ["Game night", /for friends|proxy in front/],
  ],
  [
    "store rooms in postgres",
    [rooms, /^SQLite and PostgreSQL|for PostgreSQL|share one PostgreSQL/],
    [["sqlStore", "openDatabase"], anywhere],
  ],
  ["matchmaking with strangers", [rooms, /^Matchmaking|quickMatch\(/]],
  ["can players chat", [rooms, /^Chat|can chat/]],
  ["run more than one server", [rooms, /sticky sessions|as many as you like/]],
  ["deploy behind https", ["Game night", /proxy in front/]],
  [
    "chance of winning from a square in goose",
    [["goose-rules", "Goose"], /solveGoose/],
    [["solveGoose", "winOdds", "estimateOdds"], anywhere],
  ],
  [
    "where is a ship most likely to be",
    [["battleship-rules", "Battleship"], /heatMap/],
    ["heatMap", anywhere],
  ],
  [
    "make a top trumps deck from a spreadsheet",
    [["Trumps", "trumps-rules"], /trumps-rules\/decks/],
    ["Trumps in the browser", /^A family's own cards/],
    ["parseDeckFile", anywhere],
  ],
  [
    "is my deck balanced",
    [["trumps-rules", "Trumps"], /balanceReport/],
    ["balanceReport", anywhere],
  ],
  [
    "control time in a unit test",
    [["nullables", "Testing with nullables"], /advance\(ms\)/],
    ["Clock", /advance/],
  ],
  ["how big is the bundle", [["Performance", "Game rules"], /gzipped/]],
  [
    "how does it compare with boardgame.io",
    ["Performance", /^(Speed|Size|Bundle size|Rooms|What) .*boardgame\.io/],
    ["Game rules", /boardgame\.io, which/],
  ],
];

/** Never tune on these: they say how well the search does on a wording that it has not met. */
export const setAside: Question[] = [
  [
    "how do I install one of the games in my project",
    ["Game rules", /install the tarball/],
    [games, /npm install/],
  ],
  [
    "how do I save a game and load it later",
    ["Saving", /loadBattleshipMatch/],
    [["saveMatch", "loadMatch"], anywhere],
  ],
  [
    "make the dice rolls repeatable with a seed",
    ["The contract", /\{ seed: 7 \}/],
    [["ChanceSource", "seededRandom"], anywhere],
  ],
  ["what happens when a player makes an illegal move", ["The contract", /refusal is a value/]],
  [
    "how do I add a computer opponent",
    [["Writing a game", "Bots"], /randomBot/],
    ["The contract", /playBots\(/],
    [["battleship-rules", "trumps-rules"], /bots\.expert/],
    [["playBots", "searchBot"], anywhere],
  ],
  [
    "how do I check that my own game has no bugs",
    ["Writing a game", /gameLaws/],
    ["gameLaws", anywhere],
  ],
  [
    "shuffle and deal a deck of cards",
    ["Writing a game", /defineCards|game-rules-core\/cards|^Moving, shuffling/],
    ["defineCards", anywhere],
  ],
  ["what happens if a player disconnects", [rooms, /loses the connection|may be disconnected/]],
  ["limit how long a player may take for a move", [rooms, /turnSeconds/]],
  ["use my own login for players", [rooms, /^Login|cookie/]],
  ["start a rematch", [rooms, /rematch\(|(ask|vote)s? for a rematch/]],
  ["kick a player out of the lobby", [rooms, /\bremove\(/]],
  [
    "custom goose board",
    ["Goose", /^Boards of your own|^Custom boards/],
    ["goose-rules", /parseGooseBoard/],
  ],
  ["battleship salvo rules", [["Battleship", "battleship-rules"], /"salvo"/]],
  [
    "change the grid size and ships in battleship",
    [["battleship-rules", "Battleship"], /width, height/],
    [["createBattleship", "BattleshipRules"], anywhere],
  ],
  [
    "what happens on a tie in trumps",
    ["Trumps", /a tie goes|best value is shared/],
    ["trumps-rules", /Who gets a tie/],
  ],
  ["rules of ghost door", ["Ghost Door", /three doors/]],
  [
    "test code that sends email without mocks",
    ["nullables", /^Your own wrapper/],
    ["Testing with nullables", /two factories/],
  ],
  [
    "translate the messages into another language",
    [["The contract", "Goose", "Battleship", "Trumps", ...games], /\bphrases\b/],
  ],
  ["how do I publish a new version", ["Releasing", /npm login/]],
];

/** Wordings that once found nothing, or the wrong thing. */
export const reported: Question[] = [
  [
    "how to fake a WebSocket in a test",
    ["nullables", /wired together in memory/],
    ["Playing online", /nulled server/],
    ["Testing with nullables", /WebSocketClient\.createNull/],
  ],
  ["how to set a turn timer", [rooms, /turnSeconds/]],
  [
    "how to write my own game with hidden cards",
    ["Writing a game", /defineCards|game-rules-core\/cards|kept by view/],
  ],
  [
    "bot is too slow",
    [["Writing a game", "Bots", "SearchOptions", "searchBot", ...rooms], /thinkMs|startBotWorkers/],
  ],
  ["how do users log in", [rooms, /^Login|cookie/]],
  ["multiplayer", [rooms, /online multiplayer/i]],
  ["import cards from excel", [["Trumps", "trumps-rules"], /trumps-rules\/decks/]],
  [
    "what does play refuse",
    ["The contract", /refusal is a value/],
    ["game-rules-core", /stale-revision/],
  ],
];

interface Labelled {
  readonly page: string;
  readonly heading?: string;
  readonly text: string;
}

export function answers([, ...labels]: Question, { page, heading = "", text }: Labelled): boolean {
  return labels.some(
    ([pages, fact]) => [pages].flat().includes(page) && fact.test(`${heading} ${text}`),
  );
}
