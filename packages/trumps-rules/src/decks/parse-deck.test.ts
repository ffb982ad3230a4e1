import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseTheme, unwrap } from "../index.js";
import { animals } from "../themes/index.js";
import { parseDeck, parseDeckRows } from "./index.js";

const read = (text, options?) => unwrap(parseDeck(text, options));
const valuesOf = ({ theme }) => Object.fromEntries(theme.cards.map((c) => [c.name, c.values]));
const rolesOf = ({ columns }) => Object.fromEntries(columns.map((c) => [c.heading, c.role]));
const fault = (text, options?) => parseDeck(text, options).error;
/** One column of values, whatever marks they hold. */
const sizes = (cells, heading = "Size") =>
  [`Name\t${heading}`, ...cells.map((cell, card) => `Card ${"ABCDEFGH"[card]}\t${cell}`)].join(
    "\n",
  );

describe("the table", () => {
  const kites = { "Red Swift": [90, 12.5], Box: [70, 30], Delta: [200, 45] };

  test.each([
    ["commas", "Kite,Span,Pull\nRed Swift,90,12.5\nBox,70,30\nDelta,200,45"],
    [
      "a mark and CRLF",
      "\ufeffKite,Span,Pull\r\nRed Swift,90,12.5\r\nBox,70,30\r\nDelta,200,45\r\n",
    ],
    ["semicolons", "Kite;Span;Pull\nRed Swift;90;12,5\nBox;70;30\nDelta;200;45"],
    ["Excel's hint", "sep=;\nKite;Span;Pull\nRed Swift;90;12,5\nBox;70;30\nDelta;200;45"],
    ["tabs", "Kite\tSpan\tPull\rRed Swift\t90\t12.5\rBox\t70\t30\rDelta\t200\t45"],
    ["spaces", 'Kite Span Pull\n"Red Swift" 90 12,5\nBox 70 30\nDelta 200 45'],
    [
      "lined-up spaces",
      "Kite       Span  Pull\nRed Swift    90  12.5\nBox          70    30\nDelta       200    45",
    ],
    ["spaces after commas", 'Kite, Span, Pull\nRed Swift, 90, "12,5"\nBox, 70, 30\nDelta, 200, 45'],
    ["a margin", ",,,\n,Kite,Span,Pull,\n,Red Swift,90,12.5,\n,,,\n,Box,70,30,\n,Delta,200,45,"],
    [
      "titles",
      "Kites, by us\nMade on:,2026-01-02\n\nKite,Span,Pull\nRed Swift,90,12.5\nBox,70,30\nDelta,200,45",
    ],
    [
      "a total and a remark",
      "Kite,Span,Pull\nRed Swift,90,12.5\nBox,70,30\nDelta,200,45\nTotal,360,87.5\nSource: us",
    ],
    [
      "its header twice",
      "Kite,Span,Pull\nRed Swift,90,12.5\nKite,Span,Pull\nBox,70,30\nDelta,200,45",
    ],
    [
      "names last",
      "Span,Pull,Sort,Kite\n90,12.5,flat,Red Swift\n70,30,flat,Box\n200,45,bowed,Delta",
    ],
    [
      "codes before names",
      "Code,Kite,Span,Pull\nA1,Red Swift,90,12.5\nA2,Box,70,30\nB1,Delta,200,45",
    ],
    [
      "invisible characters",
      "Kite,Span,Pull\nRed\u00a0Swift\u200b,90\u00a0,12.5\n Box ,70,\u200e30\nDelta,200,45",
    ],
    [
      "records",
      '[{"kite":"Red Swift","Span":90,"Pull":"12.5"},{"Pull":30,"kite":"Box","Span":70},{"kite":"Delta","Span":200,"Pull":45}]',
    ],
    [
      "a list of stats",
      JSON.stringify(
        Object.entries(kites).map(([name, [span, pull]]) => ({
          name,
          tags: ["toy"],
          Span: { value: span },
          stats: [{ name: "Pull", value: pull }],
        })),
      ),
    ],
    ["a code fence", "```csv\nKite,Span,Pull\nRed Swift,90,12.5\nBox,70,30\nDelta,200,45\n```"],
    ["wide digits", "Kite,Span,Pull\nRed Swift,９０,１２．５\nBox,70,30\nDelta,200,45"],
    [
      "records under a key",
      JSON.stringify({
        cards: Object.entries(kites).map(([name, [Span, Pull]]) => ({
          name,
          stats: { Span, Pull },
        })),
      }),
    ],
    [
      "records by name",
      JSON.stringify(
        Object.fromEntries(
          Object.entries(kites).map(([name, [Span, Pull]]) => [name, { Span, Pull }]),
        ),
      ),
    ],
    [
      "JSON rows",
      JSON.stringify([["Kite", "Span", "Pull"], ...Object.entries(kites).map((row) => row.flat())]),
    ],
  ])("with %s reads the same", (_, text) => {
    const deck = read(text);
    expect(valuesOf(deck)).toEqual(kites);
    expect(deck.theme.categories).toEqual([{ name: "Span" }, { name: "Pull" }]);
  });

  test("its title names the theme, and each row that is left out is told", () => {
    const text = "Our kites,\nSpring,\nKite,Span\nBox,70\nDelta,200\nTotal,270";
    expect(read(text).theme.name).toBe("Our kites");
    expect(read(text).notes).toEqual([
      "The columns are separated by commas.",
      '"Our kites", in line 1, is the title.',
      '"Spring", in line 2, is no card, and was left out.',
      '"Total, 270", in line 6, is no card, and was left out.',
      '"Kite" holds the cards\' names.',
    ]);
    const told = read(text, {
      name: "Mine",
      delimiter: ",",
      firstLine: 3,
      lastLine: 6,
      columns: { Kite: { role: "name" } },
    });
    expect([told.theme.name, told.theme.cards.length, told.notes]).toEqual(["Mine", 3, []]);
  });

  test("without a header the categories are numbered, and no card is lost", () => {
    const deck = read("zip;1,5;40,5\nclank;3,5;75,5");
    expect(valuesOf(deck)).toEqual({ zip: [1.5, 40.5], clank: [3.5, 75.5] });
    expect(deck.theme.categories).toEqual([{ name: "Category 1" }, { name: "Category 2" }]);
    expect(deck.notes).toContain("There are no headings, so the categories are numbered.");
  });

  test("a first card is not taken for a header because one of its values could be a year", () => {
    expect(valuesOf(read("Owl,2040,75\nPuffer,86,130"))).toEqual({
      Owl: [2040, 75],
      Puffer: [86, 130],
    });
  });

  test.each(["Kite,Span,Pull\n,cm,(N)", "Kite,Span（cm）,Pull [N]"])("%j gives units", (header) => {
    expect(read(`${header}\nBox,70,30\nDelta,200,45`).theme.categories).toEqual([
      { name: "Span", unit: "cm" },
      { name: "Pull", unit: "N" },
    ]);
  });

  test("headings may look like numbers", () => {
    const names = (text, options?) => read(text, options).theme.categories.map(({ name }) => name);
    expect(names("Town,2010,2020\nAsh,5,9\nElm,7,3")).toEqual(["2010", "2020"]);
    expect(names("Runner,100m,200m\nAsh,11,25\nElm,13,23")).toEqual(["100m", "200m"]);
    expect(names("Runner,60,80\nAsh,11,25\nElm,13,23", { header: true })).toEqual(["60", "80"]);
  });

  test("a sheet's numbers are taken as it shows them, and its dates are left out", () => {
    const day = new Date("2020-02-03");
    const rows = [
      [],
      ["Name", "Size", "Seen", "Tame"],
      ["A", 0.1 + 0.2, day, true],
      ["B", 1.234, day, null],
    ];
    const deck = unwrap(parseDeckRows(rows));
    expect(valuesOf(deck)).toEqual({ A: [0.3], B: [1.234] });
    expect(parseDeckRows([...rows, ["C", day]]).error.message).toMatch(
      /row 5, "C" has "2020-02-03"/,
    );
  });
});

describe("columns", () => {
  const text = `Set,No,Fact,Moth,Rare,Photo,Wings (mm),"Nap (h, lower wins)",Hue
A,1,"It hums, and hovers like a small bird.",Hawk,0,hawk.JPG,45,3,grey
A,2,"It squeaks
when it is picked up.",Skull,1,skull.png,120,9,brown
B,1,,Atlas,0,,250,5,brown
B,2,It has no mouth to eat with.,Luna,0,luna.svg,100,7,green`;

  test("get their roles, and the notes tell each", () => {
    const deck = read(text);
    expect(deck.theme.categories).toEqual([
      { name: "Wings", unit: "mm" },
      { name: "Nap", unit: "h", better: "lower" },
    ]);
    expect(deck.theme.cards.slice(1, 3)).toEqual([
      {
        name: "Skull",
        image: "skull.png",
        description: "It squeaks when it is picked up.",
        values: [120, 9],
      },
      { name: "Atlas", values: [250, 5] },
    ]);
    for (const { heading } of deck.columns) expect(deck.notes.join()).toContain(`"${heading}"`);
    expect(deck.columns.filter((column) => column.canBeCategory).map((c) => c.heading)).toEqual([
      "No",
      "Rare",
      "Wings (mm)",
      "Nap (h, lower wins)",
    ]);
  });

  test("follow the options", () => {
    const columns = {
      Hue: { role: "name" },
      Fact: { role: "ignored" },
      Rare: { role: "category", name: "Rarity", unit: "stars", better: "lower" },
      "Wings (mm)": { role: "ignored" },
      "Nap (h, lower wins)": { better: "higher", unit: "" },
    };
    const { theme } = read(text, { columns });
    expect(theme.categories).toEqual([
      { name: "Rarity", unit: "stars", better: "lower" },
      { name: "Nap" },
    ]);
    expect(theme.cards[0]).toEqual({ name: "grey", image: "hawk.JPG", values: [0, 3] });
  });

  test("read the same when they are given back as options", () => {
    const deck = read(text);
    const columns = Object.fromEntries(
      deck.columns.map(({ heading, role, better }) => [heading, { role, better }]),
    );
    expect(read(text, { columns }).theme).toEqual(deck.theme);
  });

  test.each([
    ["Nr", [1, 2, 3, 4], "ignored"],
    ["", [0, 1, 2, 3], "ignored"],
    ["id", [7, 3, 12, 5], "ignored"],
    ["Place", [1, 2, 3, 1, 2, 3], "ignored"],
    ["Corners", [3, 4, 5, 6], "category"],
    ["Crew", [1, 2, 1, 1], "category"],
    ["Rank", [2, 1, 4, 3], "category"],
  ])("%s of %j is %s", (heading, values, role) => {
    const rows = values.map((value, card) => ["ABCDEF"[card], value, 50 - card]);
    expect(unwrap(parseDeckRows([["Name", heading, "Size"], ...rows])).columns[1].role).toBe(role);
  });

  test.each([
    ["Team,Player,Goals\nReds,Ann,4\nBlues,Bo,7\nGreens,Cy,9\nReds,Di,2", "Player"],
    ["Model,Speed,Hue\n911,180,red\n308,150,red\n500,90,blue\nF40,200,red", "Model"],
  ])("the names in %j are under %s", (text, heading) => {
    expect(rolesOf(read(text))[heading]).toBe("name");
  });

  test("names may be numbers, and headings may repeat", () => {
    const deck = read(
      "Name,Top (mph),Top (km/h),__proto__,__proto__\n911,180,290,5,6\n500,90,145,8,2",
    );
    expect(deck.theme.categories.map(({ name }) => name)).toEqual([
      "Top (mph)",
      "Top (km/h)",
      "__proto__",
      "__proto__ 2",
    ]);
    expect(rolesOf(deck).Name).toBe("name");
  });

  test("of a theme are its categories", () => {
    const json = JSON.stringify(animals);
    expect(read(json).theme).toEqual(animals);
    const [first, second] = animals.categories;
    const { theme } = read(json, {
      columns: { [first.name]: { role: "ignored" }, [second.name]: { better: "lower" } },
    });
    expect(theme.categories[0]).toEqual({ ...second, better: "lower" });
    expect(theme.cards[5].values).toEqual(animals.cards[5].values.slice(1));
    const numbered = {
      theme: "Old",
      categories: { 1: "Size" },
      cards: [{ name: "A", values: { 1: 4 } }],
    };
    expect(read(JSON.stringify(numbered)).theme).toEqual(unwrap(parseTheme(numbered)));
  });
});

describe("numbers", () => {
  test.each([
    [
      ["1,250.5", "2,040"],
      [1250.5, 2040],
    ],
    [
      ["41,5", "1.200"],
      [41.5, 1200],
    ],
    [
      ["0.125", "1.200"],
      [0.125, 1.2],
    ],
    [
      ["1,200", "3,000,000"],
      [1200, 3000000],
    ],
    [
      ["1 200", "1\u202f234,5", "1'234.5", "12,34,567"],
      [1200, 1234.5, 1234.5, 1234567],
    ],
    [
      ["−4", "+3", ".5", "1.5E+3"],
      [-4, 3, 0.5, 1500],
    ],
    [["5 kg", "7kg", "0"], [5, 7, 0], "kg"],
    [["1 year", "20 Years"], [1, 20], "Years"],
    [["-$5", "$1,200.50"], [-5, 1200.5], "$"],
    [["45%", "7.5 %"], [45, 7.5], "%"],
    [["5 l/100 km", "7 l/100 km"], [5, 7], "l/100 km"],
  ])("%j are %j", (cells, values, unit?) => {
    const { theme } = read(sizes(cells));
    expect(theme.cards.map((card) => card.values[0])).toEqual(values);
    expect(theme.categories[0].unit).toBe(unit);
  });

  test("are not guessed where the file does not show its decimal mark", () => {
    const text = sizes(["950", "1,200"]);
    expect(fault(text)).toMatchObject({ code: "ambiguous-number", line: 3, column: "Size" });
    expect(fault(text).message).toContain("1200 or 1.2");
    expect(read(text, { decimal: "." }).theme.cards[1].values).toEqual([1200]);
    expect(read(text, { decimal: "," }).theme.cards[1].values).toEqual([1.2]);
    expect(fault(sizes(["1.5", "2,5", "1,200"])).code).toBe("ambiguous-number");
  });

  test.each(["", "N/A", "-", "lots", "10-12", "6 ft 2", "1:23", "1/2", "<5", "1,2,3"])(
    "%j among them is an error that names the card, the column and the line",
    (cell) => {
      const error = fault(`Name;Note;Height\nAlder;"two\nlines";20\n\nYew;;${cell}\nAsh;;35`);
      expect(error).toMatchObject({ code: "not-a-number", line: 5, column: "Height" });
      expect(error.message).toMatch(/line 5, "Yew" .* "Height"/);
      expect(rolesOf(error).Height).toBe("category");
    },
  );

  test("share one unit, which only a heading can give to a bare number", () => {
    expect(fault(sizes(["5 kg", "300 g"]))).toMatchObject({ code: "mixed-units", line: 3 });
    expect(fault(sizes(["800", "1.2k"]))).toMatchObject({ code: "mixed-units", line: 2 });
    expect(fault(sizes(["5", "300 g"], "Size (kg)")).code).toBe("mixed-units");
    expect(read(sizes(["5", "3 kg"], "Size (kg)")).theme.categories[0].unit).toBe("kg");
  });
});

describe("bad input", () => {
  test.each([
    ["", "no-cards", /No cards/],
    ["Name,Size\n", "no-cards", /No cards/],
    ["Name,Hue\nA,red\nB,blue", "no-categories", /column of numbers/],
    ["Size,Age\n4,9\n7,3", "no-names", /names/],
    ["Yew,N/A,N/A\nAsh,7,3\nElm,8,4", "not-a-number", /line 1, "Yew"/],
    ["a ".repeat(5_000_001), "too-large", /10 MB/],
    ["Name,Size,Hue\n,4,red\n,7,blue", "no-names", /line 2/],
    ["Name,Size\nA,4\n,7", "no-names", /line 3/],
    ["Name,Size\nA,4\nB,9\nC", "not-a-number", /line 4, "C" has nothing/],
    ["Name,Size,Age\nA,4,5\nB,1,200,7\nC,3,9", "unreadable", /Line 3 has 4 cells/],
    ['Name,Size\nA,4\n"B,7\nC,3', "unreadable", /Line 3 .* quotation mark/],
    ['[{"name":"A",\n"size":4,}]', "unreadable", /JSON .* line 2/],
    ['[{"name":"A","size":4},{"name":"B"}]', "not-a-number", /record 2, "B"/],
    ["Name,Size\nA,4\nB,1e99", "too-large", /line 3/],
    [`Name,Size\n${"A,4\n".repeat(1001)}`, "too-large", /1,000 cards/],
    [`Name,Size\n${"A,4\n".repeat(500_000)}`, "too-large", /1,000 cards/],
  ])("case %# is refused", (text, code, message) => {
    expect(fault(text)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test.each([{ colums: {} }, { decimal: "comma" }, { columns: { Sise: {} } }])(
    "%j is refused",
    (options) => {
      expect(fault(sizes([4, 7]), options).code).toBe("invalid-option");
    },
  );

  test("a sheet is not followed past a million rows", () => {
    expect(parseDeckRows(Object.assign([], { 1_100_000: [] })).error.code).toBe("too-large");
  });

  test("never throws, and nothing it says can disturb a terminal", () => {
    const piece = fc.constantFrom(
      ...',,;\t\n\n\n "15.0A[{(↓\u001b\u202e',
      "Name",
      "kg",
      "N/A",
      "a.png",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
        const deck = parseDeck(pieces.join(""));
        expect(deck.ok ? deck.value.notes.join() : deck.error.message).not.toMatch(
          /[\p{Cc}\u202e]/u,
        );
      }),
      { numRuns: 300 },
    );
  });
});
