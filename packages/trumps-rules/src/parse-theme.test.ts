import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyTheme } from "../test/arbitraries.js";
import jsonSchema from "../theme.schema.json";
import { createTrumps, parseTheme, parseTrumpsSetup, rulesets } from "./index.js";
import * as themes from "./themes/index.js";

const ada = { name: "Ada Quill", image: "quill.svg", values: [186] };
const current = {
  name: "Soccer Players",
  categories: [{ name: "Height", unit: "cm", better: "higher" }],
  cards: [ada],
};
const oldAda = { cardId: 1, name: "Ada Quill", img: "quill.svg", best: 1, values: { 1: 186 } };
const numbered = {
  theme: "Soccer Players",
  categoryCount: 1,
  categories: { 1: "Height" },
  units: { 1: "cm" },
  cards: [oldAda],
};

const withCard = (changes) => ({ ...current, cards: [{ ...ada, ...changes }] });
const withOldCard = (changes) => ({ ...numbered, cards: [{ ...oldAda, ...changes }] });

test("values may be keyed by name, and then the categories need no list", () => {
  expect(parseTheme(withCard({ values: { Height: 186 } })).value).toEqual(current);
  const cards = [
    { name: "Puffin", values: { speed: 31, crew: 4 } },
    { name: "Limpet", values: { crew: 3, speed: 9 } },
  ];
  expect(parseTheme({ name: "Boats", cards }).value).toEqual({
    name: "Boats",
    categories: [{ name: "speed" }, { name: "crew" }],
    cards: [
      { name: "Puffin", values: [31, 4] },
      { name: "Limpet", values: [9, 3] },
    ],
  });
  expect(new Ajv2020().validate(jsonSchema, { name: "Boats", cards })).toBe(true);
  expect(parseTheme(withCard({ values: { Height: 1, Hight: 2 } })).error.field).toBe(
    "cards[0].values.Hight",
  );
});

test("reads the current form", () => {
  expect(parseTheme({ $schema: "theme.schema.json", ...current }).value).toEqual(current);
});

test("reads the numbered form, with or without the keys that are not needed", () => {
  const expected = { ...current, categories: [{ name: "Height", unit: "cm" }] };
  expect(parseTheme({ ...numbered, sound: "crowd.mp3" }).value).toEqual(expected);
  expect(
    parseTheme({ ...withOldCard({ cardId: undefined, best: undefined }), categoryCount: undefined })
      .value,
  ).toEqual(expected);
});

test("numbered categories go by their numbers, and an empty unit is none", () => {
  const text = `{ "theme": "T", "categories": { "10": "Ten", "2": "Two" }, "units": { "2": "" },
    "cards": [{ "name": "__proto__", "values": { "2": 2, "10": 10 } }] }`;
  expect(parseTheme(JSON.parse(text)).value).toEqual({
    name: "T",
    categories: [{ name: "Two" }, { name: "Ten" }],
    cards: [{ name: "__proto__", values: [2, 10] }],
  });
});

const faults = [
  [withCard({ special: "joker" }), "cards[0].special", /"super" or "ace"/],
  [null, "", /A theme must be an object, not null/],
  [{ ...current, name: undefined }, "name", /is missing/],
  [{ ...current, cards: Array(1001).fill(ada) }, "cards", /list of 1 to 1000/],
  [
    { ...current, categories: [{ name: "Height", better: "taller" }] },
    "categories[0].better",
    /Category "Height"/,
  ],
  [
    withCard({ values: ["186"] }),
    "cards[0].values[0]",
    /Card "Ada Quill": Category "Height": .* not "186"/,
  ],
  [withCard({ values: [1e300] }), "cards[0].values[0]", /not 1e\+300/],
  [
    withCard({ values: [] }),
    "cards[0].values[0]",
    /Card "Ada Quill": Category "Height": .* is missing/,
  ],
  [withCard({ img: "a.svg" }), "cards[0].img", /Card "Ada Quill": .* not a known key/],
];

test.each([
  ...faults,
  [withCard({ values: {} }), "cards[0].values.Height", /Ada Quill.*Height/],
  [withCard({ values: [NaN] }), "cards[0].values[0]", /not NaN/],
  [withCard({ values: [1, 2] }), "cards[0].values", /one for each category/],
  [withCard({ name: "A\u001b[2J" }), "cards[0].name", /control characters/],
  [{ ...current, categories: [{ name: "A" }, { name: "A" }] }, "categories[1].name", /repeats "A"/],
  [{ ...numbered, theme: 7 }, "theme", /^theme must be text/],
  [{ ...numbered, categories: { one: "Height" } }, "categories.one", /"1", "2"/],
  [{ ...numbered, categories: { 1: null } }, "categories.1", /not null/],
  [{ ...numbered, units: { 1: 5 } }, "units.1", /Category "Height": units.1/],
  [{ ...numbered, cards: Array(1001).fill(oldAda) }, "cards", /at most 1000/],
  [
    withOldCard({ values: {} }),
    "cards[0].values.1",
    /Card "Ada Quill": Category "Height": .* is missing/,
  ],
  [
    withOldCard({ values: { 1: 1, 2: 2 } }),
    "cards[0].values.2",
    /Card "Ada Quill": .* not a known key/,
  ],
  [withOldCard({ img: 5 }), "cards[0].img", /Card "Ada Quill": cards\[0\].img/],
])("fault %# is named", (input, field, message) => {
  expect(parseTheme(input).error).toEqual({
    code: "invalid",
    field,
    unknownKey: message.source.includes("not a known key") || undefined,
    message: expect.stringMatching(message),
  });
});

test("rubbish anywhere in either form never throws", () => {
  const places = [current, numbered].flatMap((form) => [
    ...Object.keys(form).map((key) => (value) => ({ ...form, [key]: value })),
    ...Object.keys(form.cards[0]).map((key) => (value) => ({
      ...form,
      cards: [{ ...form.cards[0], [key]: value }],
    })),
  ]);
  const property = fc.property(fc.constantFrom(...places), fc.anything(), (put, value) => {
    const result = parseTheme(put(value));
    return result.ok || result.error.message.includes(result.error.field);
  });
  fc.assert(property, { numRuns: 1000 });
});

describe("the JSON Schema", () => {
  const fitsSchema = new Ajv2020().compile(jsonSchema);

  test("accepts what the parser accepts", () => {
    const theme = fc.oneof(anyTheme(3), fc.constantFrom(current, ...Object.values(themes)));
    fc.assert(fc.property(theme, (theme) => parseTheme(theme).ok && fitsSchema(theme)));
  });

  test.each(faults)("refuses fault %#", (input) => expect(fitsSchema(input)).toBe(false));

  const places = {
    name: (text) => ({ ...current, name: text }),
    about: (text) => ({ ...current, about: text }),
    category: (text) => ({ ...current, categories: [{ name: text }] }),
    unit: (text) => ({ ...current, categories: [{ name: "Height", unit: text }] }),
    card: (text) => withCard({ name: text }),
    image: (text) => withCard({ image: text }),
    description: (text) => withCard({ description: text }),
  };

  test.each(Object.keys(places))("and the parser agree on any text as %s", (place) => {
    const edges = [
      ..." \t\n\u00a0\u200b\u2028\u202e\u0085\ufeffa🦊",
      "data:",
      "a\n",
      "a\u2066",
    ].flatMap((piece) => [0, 1, 51, 100, 101, 2000, 2001].map((count) => piece.repeat(count)));
    for (const text of [...edges, ...fc.sample(fc.string({ unit: "binary" })), null, 7]) {
      const theme = places[place](text);
      expect([text, fitsSchema(theme)]).toEqual([text, parseTheme(theme).ok]);
    }
  });

  test.each([
    ["a blank unit", places.unit(" "), true],
    ["a name of 100 emoji", places.card("🦊".repeat(100)), true],
    ["a name of 101 emoji", places.card("🦊".repeat(101)), false],
    ["the largest photo", places.image("data:image/jpeg;base64,".padEnd(10_000_000, "A")), true],
    ["a larger photo", places.image("data:image/jpeg;base64,".padEnd(10_000_001, "A")), false],
  ])("and the parser agree on %s", (_, theme, ok) => {
    expect([fitsSchema(theme), parseTheme(theme).ok]).toEqual([ok, ok]);
  });
});

test.each([
  [{ players: 7 }, "players", /2 to 6/],
  [{ players: 3 }, "rules.tie", /rulesets.table/],
  [{ rules: null }, "rules", /not null/],
  [{ rules: { maxRounds: Infinity } }, "rules.maxRounds", /not Infinity/],
  [{ rules: { glimpse: [2] } }, "rules.glimpse[0]", /0 to 1/],
  [{ rules: { tie: 2 } }, "rules.tie", /not 2/],
  [{ theme: { ...current, cards: [ada, ada, ada] } }, "theme.cards", /3 cannot be shared equally/],
  [{ theme: current, rules: rulesets.table }, "theme.cards", /too few/],
  [{ theme: withCard({ values: [null] }) }, "theme.cards[0].values[0]", /not null/],
])("set-up %# is refused, naming the field and the cause", (changes, field, cause) => {
  const setup = { theme: themes.soccerPlayers, ...changes };
  expect(parseTrumpsSetup(setup).error).toMatchObject({
    field,
    message: expect.stringMatching(cause),
  });
  expect(() => createTrumps(setup)).toThrow(cause);
});
