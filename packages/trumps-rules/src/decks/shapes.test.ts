// Tables in less plain shapes: turned, with two rows of headings, with gaps, codes and marks.
import { describe, expect, test } from "vitest";
import { unwrap } from "../index.js";
import { parseDeck } from "./index.js";

const read = (text, options?) => unwrap(parseDeck(text, options));
const fault = (text, options?) => parseDeck(text, options).error;
const cardsOf = ({ theme }) =>
  theme.cards.map(({ name, values }) => [name, ...values].join(" ")).join(", ");
const headingsOf = ({ theme }) =>
  theme.categories.map(({ name, unit }) => (unit ? `${name} [${unit}]` : name)).join(", ");

test.each([
  "sep=|\nName|Legs\nAnt|6\nEmu|2",
  "sep=^\r\nName^Legs\r\nAnt^6\r\nEmu^2",
  "| Name | Legs |\n|---|---|\n| Ant | 6 |\n| Emu | 2 |",
  '{"cards":[["Name","Legs"],["Ant",6],["Emu",2]]}',
  '{"columns":["Name","Legs"],"data":[["Ant",6],["Emu",2]]}',
  '{"categories":["Legs"],"cards":[["Ant",6],["Emu",2]]}',
  '```json\n[{"name":"Ant","Legs":6},{"name":"Emu","Legs":2}]\n```',
  "Name,Legs\n\u001b[32mAnt\u001b[0m,6\nEmu,2",
  "Card,Beast,Legs\n1A,Ant,6\n1B,Emu,2",
  "item_id,shopId,Zip code,Name,Legs\n104,7,9001,Ant,6\n17,7,4002,Emu,2",
])("%j has two cards and one category", (text) => {
  expect([headingsOf(read(text)), cardsOf(read(text))]).toEqual(["Legs", "Ant 6, Emu 2"]);
});

test.each(["31*", "31 **", "31†", "31[2]", "31 kn[1][note 2]"])(
  "the footnote of %s changes no value",
  (cell) => {
    const deck = read(`Name,Speed (kn)\nPuffin*,${cell}\nLimpet,9`);
    expect(cardsOf(deck)).toBe("Puffin* 31, Limpet 9");
    expect(deck.notes).toContain(`In "Speed (kn)", footnote marks were ignored, as in "${cell}".`);
  },
);

test("a gap with a footnote is still a gap", () => {
  const text = "Name,Speed\nPuffin,N/A*\nLimpet,9\nOtter,17";
  expect(fault(text).gaps["skip-cards"].cards).toBe(2);
  expect(read(text, { gaps: "skip-cards" }).notes.join()).toMatch(/footnote marks.*N\/A\*/);
});

test("rows in JSON take its title", () => {
  const deck = read('{"title":"Boats","cards":[["Skiff",4,2],["Punt",7,3]]}');
  expect([deck.theme.name, cardsOf(deck)]).toEqual(["Boats", "Skiff 4 2, Punt 7 3"]);
});

test("what only looks like an id or a code is a category", () => {
  expect(headingsOf(read("Name,Fuse,Paid,GRID\nA,5A,4,7\nB,13A,9,3"))).toBe("Fuse [A], Paid, GRID");
});

describe("cards that are columns", () => {
  test.each([
    ",Aster,Birch\nTall (m),12,30\nOld (years),90,15",
    ",Aster,Birch\nTall,12 m,30 m\nOld,90 years,15 years",
    "Aster,Birch,\n12,30,Tall (m)\n90,15,Old (years)",
    "Towers\n\nStat,Aster,Birch,Remarks\nTall (m),12,30,checked\nOld (years),90,15,a guess",
    "Details,Values,,\n,Aster,Birch,Remarks\nTall (m),12,30,good\nOld (years),90,15,poor",
  ])("show in %j", (text) => {
    const deck = read(text);
    expect([headingsOf(deck), cardsOf(deck)]).toEqual([
      "Tall [m], Old [years]",
      "Aster 12 90, Birch 30 15",
    ]);
    expect(deck.notes.join()).toContain("Each column is a card");
  });

  test("may have a column of units, and a row of pictures", () => {
    const deck = read("Stat,Unit,Aster,Birch\nHeight,m,12,30\nAge,years,3,9\nPhoto,,a.png,b.png");
    expect([headingsOf(deck), deck.theme.cards[1].image]).toEqual([
      "Height [m], Age [years]",
      "b.png",
    ]);
  });

  test("are not guessed from remarks in brackets, and the option settles it either way", () => {
    const text = "Name,Score,Laps\nAnna (m),5,2\nBo (m),7,3\nMercury (planet),3,9";
    expect(read(text).layout.cardsIn).toBe("rows");
    expect(cardsOf(read(text, { cardsIn: "columns" }))).toBe("Score 5 7 3, Laps 2 3 9");
    expect(read(",A,B\nTall (m),12,30\nOld,90,15", { cardsIn: "rows" }).theme.cards[1].name).toBe(
      "Old",
    );
  });

  test("have their faults told by the line of the file", () => {
    expect(fault(",Aster,Birch\nTall (m),12,30\nOld (years),90,")).toMatchObject({
      message: expect.stringContaining('line 3, "Birch" has nothing for "Old (years)"'),
      line: 3,
      layout: { cardsIn: "columns" },
    });
  });
});

describe("headings of two rows", () => {
  test.each([
    ["Van,Size,,Seats\n,Length,Height,", "Size Length, Size Height, Seats"],
    ["Van,Size,Size,Seats\nVan,Length,Height,Seats", "Size Length, Size Height, Seats"],
    [
      ",Size (m),,Load\nVan,Length,Height,Full (kg)",
      "Size Length [m], Size Height [m], Load Full [kg]",
    ],
    ["Van,Top,Engine,Boot\n,speed,size,litres", "Top speed, Engine size, Boot [litres]"],
    ["Van,Load,,Seats\n,min,max,", "Load min, Load max, Seats"],
    ["Van,Sold,,Seats\n,2010,2020,", "Sold 2010, Sold 2020, Seats"],
    ["Van,Power,Load,Seats\n,bhp,cwt,", "Power [bhp], Load [cwt], Seats"],
    ["Our vans,by Dad,,\nVan,Length,Height,Seats", "Length, Height, Seats"],
  ])("%j give %s", (header, headings) => {
    const deck = read(`${header}\nMule,5,2,3\nOx,7,3,2`);
    expect([headingsOf(deck), cardsOf(deck)]).toEqual([headings, "Mule 5 2 3, Ox 7 3 2"]);
  });

  test("can be asked for, or ruled out", () => {
    const cards = "\nMule,5,2\nOx,7,3";
    expect(headingsOf(read(`Van,Top,Engine\nmodel,speed,size${cards}`, { headerRows: 2 }))).toBe(
      "Top speed, Engine size",
    );
    expect(fault(`Van,Top,Engine\n,speed,size${cards}`, { headerRows: 1 }).line).toBe(2);
  });
});

describe("gaps", () => {
  const text = "Name,Length,Mass,Age\nPike,120,18,20\nDace,25,NA,9\nCarp,90,25,\nEel,100,4,60";

  test("are an error that says what each option would leave", () => {
    expect(fault(text)).toMatchObject({
      code: "not-a-number",
      line: 3,
      column: "Mass",
      message: expect.stringMatching(
        /"Dace".*"skip-cards" would leave 2 cards with 3 .*"skip-columns" 4 cards with 1 category/,
      ),
      gaps: {
        "skip-cards": { cards: 2, categories: 3 },
        "skip-columns": { cards: 4, categories: 1 },
      },
    });
  });

  test("cost their cards, or their columns, with a note", () => {
    const [byCards, byColumns] = ["skip-cards", "skip-columns"].map((gaps) => read(text, { gaps }));
    expect(cardsOf(byCards)).toBe("Pike 120 18 20, Eel 100 4 60");
    expect(byCards.notes).toContain('Gaps left 2 cards out: "Dace", "Carp".');
    expect(cardsOf(byColumns)).toBe("Pike 120, Dace 25, Carp 90, Eel 100");
    expect(byColumns.notes).toContain('"Age" was left out: it has no value for 1 card.');
    expect(byColumns.columns[2]).toMatchObject({ role: "ignored", canBeCategory: true });
  });

  test("never hide a mistyped number, or leave an empty deck", () => {
    expect(fault(`${text}\nRudd,3O,2,17`, { gaps: "skip-cards" })).toMatchObject({
      line: 6,
      column: "Length",
    });
    const holes = "Name,Size,Age\nA,4,\nB,,7";
    expect(fault(holes, { gaps: "skip-cards" }).code).toBe("no-cards");
    expect(fault(holes, { gaps: "skip-columns" }).code).toBe("no-categories");
  });
});

describe("the Super Trump", () => {
  const marksOf = (header, ...rows) =>
    read(
      [`Name,Size,${header}`, ...rows.map((row, card) => `${"XYZ"[card]},${9 - card},${row}`)].join(
        "\n",
      ),
    ).theme.cards.map(({ special }) => special);

  test.each([
    ["Kind", ["", "Super Trump", "ace"], [undefined, "super", "ace"]],
    ["Super Trump", ["no", "yes", ""], [undefined, "super", undefined]],
    ["Super,Ace", ["0,1", "1,0", "0,0"], ["ace", "super", undefined]],
    ["Aces", ["1", "0", "1"], [undefined, undefined, undefined]],
    ["Special", ["yes", "no", "no"], [undefined, undefined, undefined]],
  ])("under %s, %j mark %j", (header, rows, marks) => {
    expect(marksOf(header, ...rows)).toEqual(marks);
  });

  test("can be in any column that the options name, where a strange mark is an error", () => {
    const options = { columns: { Star: { role: "special" } } };
    expect(read("Name,Size,Star\nA,4,x\nB,9,", options).theme.cards[0].special).toBe("super");
    expect(fault("Name,Size,Star\nA,4,x\nB,9,maybe", options)).toMatchObject({
      line: 3,
      column: "Star",
    });
  });
});

test.each([
  ["Stat", ["$-5", "-$7", "$2"], "A -5, B -7, C 2", "Stat [$]"],
  ["Stat", ["$1,250.50", "($300.00)", "$(7)"], "A 1250.5, B -300, C -7", "Stat [$]"],
  ["Stat", ["12", "(3)", "4"], "A 12, B -3, C 4", "Stat"],
  ["Lap", ["1:05.3", "0:58", "1:00:02"], "A 65.3, B 58, C 3602", "Lap [s]"],
  ["Trip (h:mm)", ["1:05", "0:58", "12:00"], "A 65, B 58, C 720", "Trip [min]"],
])("%s of %j is %s", (heading, cells, cards, category) => {
  const deck = read(
    [`Name\t${heading}`, ...cells.map((cell, card) => `${"ABC"[card]}\t${cell}`)].join("\n"),
  );
  expect([cardsOf(deck), headingsOf(deck)]).toEqual([cards, category]);
});

test("a deck without categories is told why each column was left out", () => {
  expect(fault("No,Name,Tame,Born,shop_id\n1,A,0,(1985),7\n2,B,1,(1990),4").message).toBe(
    "The cards need at least one column of numbers to be compared by. " +
      '"No" was left out: it only numbers the cards. "Tame" was left out: it holds only 0 and 1. ' +
      '"Born" was left out: it does not hold numbers. "shop_id" was left out: its heading calls it an id or a code.',
  );
});

test("JSON's values are counted before it is parsed, and commas in its text are not", () => {
  expect(fault(`[${"{},".repeat(250_001)} cut short`).code).toBe("too-large");
  const card = { name: 'A "', size: 4, tags: [",".repeat(500_001)] };
  expect(cardsOf(read(JSON.stringify([card])))).toBe('A " 4');
});
