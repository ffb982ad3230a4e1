import { expect, test } from "vitest";
import { eventsSince, play, rulesets, startMatch, unwrap, viewOf } from "../index.js";
import { animals, soccerPlayers } from "../themes/index.js";
import { trumps, words } from "./index.js";

const [two, three] = [
  ["Ann", "Bo"],
  ["Ann", "Bo", "Cy"],
];
const trains = (...values) => ({
  name: "Trains",
  categories: [{ name: "Trip", unit: "min", better: "lower" }],
  cards: values.map((value, card) => ({ name: `No. ${card}`, values: [value] })),
});

test("with no options, neither of two people is told the other's card", () => {
  const match = startMatch(trumps.create(unwrap(trumps.setupFor(two))));
  for (const seat of [0, 1]) expect(viewOf(match, seat).glimpses).toEqual([null, null]);
});

test.each([
  [two, undefined, { theme: soccerPlayers, rules: rulesets.duel, players: 2 }],
  [
    three,
    { theme: "animals", first: 2 },
    { theme: animals, rules: rulesets.table, players: 3, first: 2 },
  ],
  [two, { rules: "table", theme: undefined }, { rules: rulesets.table }],
  [two, { theme: trains(1, 2, 3) }, { rules: rulesets.table }],
  [
    three,
    { rules: { maxRounds: 9, tie: undefined } },
    { rules: { ...rulesets.table, maxRounds: 9 } },
  ],
  [
    two,
    {
      theme: {
        theme: "Old",
        categories: { 1: "Size" },
        cards: Array(2).fill({ name: "A", values: { 1: 4 } }),
      },
    },
    { theme: { name: "Old" }, rules: rulesets.duel },
  ],
])("set-up %# is as asked", (names, options, setup) => {
  expect(unwrap(trumps.setupFor(names, options))).toMatchObject(setup);
});

test.each([
  [["Ann"], {}, "names"],
  [two, null, ""],
  [two, { players: 3 }, "players"],
  [two, { theme: "constructor" }, "theme"],
  [two, { theme: trains(1, "x") }, "theme.cards[1].values[0]"],
  [three, { theme: trains(1, 2) }, "theme.cards"],
  [three, { rules: "duel" }, "rules"],
  [two, { rules: { rounds: 5 } }, "rules.rounds"],
  [two, { first: 2 }, "first"],
])("%j with options %# is refused, naming the field", (names, options, field) => {
  expect(trumps.setupFor(names, options).error.field).toBe(field);
});

function told(names, options, moves, phrases?) {
  const setup = unwrap(trumps.setupFor(names, options));
  const toss = options.first === "random" ? [["chance", { type: "toss", first: 1 }]] : [];
  const deal = ["chance", { type: "deal", order: [...setup.theme.cards.keys()] }];
  const match = [...toss, deal, ...moves].reduce(
    (match, [actor, action]) => unwrap(play(match, actor, action)),
    startMatch(trumps.create(setup), "manual"),
  );
  return words.narrate(eventsSince(match, 0, "spectator"), { setup, names, phrases });
}
const CHOOSE = { type: "choose", category: 0 };

test("a table is told", () => {
  const theme = trains(5, 5, 12345.67891, 2, 2.5, 2026, 8, 9);
  const moves = [
    [1, CHOOSE],
    [1, CHOOSE],
    [0, { type: "stop" }],
    [1, { type: "resign" }],
  ];
  expect(told(three, { theme, first: "random" }, moves)).toEqual([
    "Bo wins the toss, and chooses first.",
    "The cards are dealt: 3 to Ann, 3 to Bo, 2 to Cy.",
    "Bo picks Trip, lowest wins: Ann has 5 min (No. 0), Bo has 5 min (No. 1), Cy has 12,345.67891 min (No. 2).",
    "It is a tie, so the cards go to the pot.",
    "Bo picks Trip, lowest wins: Ann has 2 min (No. 3), Bo has 2.5 min (No. 4), Cy has 2026 min (No. 5).",
    "Ann takes the cards and the pot of 3, and scores 1 point.",
    "Cy is out of cards.",
    "Ann is willing to stop here, the most cards winning.",
    "Bo resigns.",
    "Nobody else is left in the game. Ann wins.",
  ]);
});

test("phrases can be replaced or left out", () => {
  const phrases = { dealt: () => "", value: (value) => `${value}'` };
  const options = { theme: trains(4, 4, 9, 1), rules: { maxRounds: 2, tie: 0 } };
  expect(
    told(
      two,
      options,
      [
        [0, CHOOSE],
        [0, CHOOSE],
      ],
      phrases,
    ),
  ).toEqual([
    "Ann picks Trip, lowest wins: Ann has 4' (No. 0), Bo has 4' (No. 1).",
    "It is a tie, so Ann takes the cards.",
    "Ann picks Trip, lowest wins: Ann has 9' (No. 2), Bo has 1' (No. 3).",
    "Bo takes the cards and scores 16 points.",
    "That was the last round, so the most cards win. Ann and Bo share a draw.",
  ]);
});

const STOP = { type: "stop" };

test.each([
  [[1, 2, 3], {}, [], "Nobody else has any cards. Ann wins."],
  [[1, 1, 1], {}, [], "The tie leaves nobody with a card. Nobody wins."],
  [
    [1, 2, 3, 4, 5],
    { maxRounds: 1 },
    [],
    "That was the last round, so the most cards win. Ann wins.",
  ],
  [
    [1, 1, 3, 4, 5],
    { maxRounds: 1 },
    [],
    "That was the last round, so the most cards win. Ann and Bo share a draw.",
  ],
  [
    [1, 1, 3, 4, 5],
    {},
    [
      [0, STOP],
      [1, STOP],
    ],
    "All who are still in agree to stop, so the most cards win. Ann and Bo share a draw.",
  ],
])(
  "ending %# is told with its reason, and Cy, who is out, shares no draw",
  (values, rules, moves, line) => {
    const lines = told(three, { theme: trains(...values), rules }, [[0, CHOOSE], ...moves]);
    expect(lines).toContain("Cy is out of cards.");
    expect(lines.at(-1)).toBe(line);
  },
);

test("the Super Trump is told, under its rule alone", () => {
  const theme = trains(9, 1, 2, 8, 7, 3);
  Object.assign(theme.cards[0], { special: "super" });
  Object.assign(theme.cards[3], { special: "super" });
  Object.assign(theme.cards[4], { special: "ace" });
  const moves = [
    [0, CHOOSE],
    [0, CHOOSE],
  ];
  expect(told(three, { theme, rules: { superTrump: true } }, moves).slice(1, 5)).toEqual([
    "Ann picks Trip, lowest wins: Ann has 9 min (No. 0, Super Trump), Bo has 1 min (No. 1), Cy has 2 min (No. 2).",
    "A Super Trump beats all but an ace: Ann takes the cards and scores nothing.",
    "Ann picks Trip, lowest wins: Ann has 8 min (No. 3, Super Trump), Bo has 7 min (No. 4, ace), Cy has 3 min (No. 5).",
    "An ace beats a Super Trump: Bo takes the cards and scores nothing.",
  ]);
  expect(told(three, { theme }, moves.slice(0, 1)).join()).not.toContain("Super");
});

test("under the rule, a theme that is given by name gets a Super Trump and aces", () => {
  const marks = (theme) =>
    unwrap(trumps.setupFor(two, { theme, rules: { superTrump: true } })).theme.cards.flatMap(
      ({ special }) => special ?? [],
    );
  expect(marks("animals")).toEqual([...Array(6).fill("ace"), "super"]);
  expect(marks(animals)).toEqual([]);
});

test("money is told with its sign in front", () => {
  const price = (value) => words.phrases.value(value, { name: "Price", unit: "£" });
  expect([5.5, -300, 12345.678].map(price)).toEqual(["£5.50", "-£300", "£12,345.678"]);
});
