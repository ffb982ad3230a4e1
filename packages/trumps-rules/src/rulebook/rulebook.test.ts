import { expect, test } from "vitest";
import { eventsSince, play, rulesets, startMatch, unwrap } from "../index.js";
import { animals, soccerPlayers } from "../themes/index.js";
import { trumps } from "./index.js";

const [two, three] = [
  ["Ann", "Bo"],
  ["Ann", "Bo", "Cy"],
];
const trains = (...values) => ({
  name: "Trains",
  categories: [{ name: "Trip", unit: "min", better: "lower" }],
  cards: values.map((value, card) => ({ name: `No. ${card}`, values: [value] })),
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
  return trumps.narrate(eventsSince(match, 0, "spectator"), { setup, names, phrases });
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
    "Ann wins.",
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
    "It is a draw.",
  ]);
});
