import writeXlsx from "write-excel-file/node";

/** The bytes of an xlsx file with these rows. */
export const spreadsheet = (rows) => writeXlsx(rows).toBuffer();

/** Card n is worth n both ways, so whoever picks well wins, and there are no ties. */
export const ladder = (cards = 6) => ({
  name: "Ladder",
  categories: [
    { name: "Up", unit: "m" },
    { name: "Down", better: "lower" },
  ],
  cards: Array.from({ length: cards }, (_, n) => ({ name: `Rung ${n}`, values: [n, n] })),
});

const long = (start: string) => start.padEnd(100, " and so on");

/** Every limit of a theme at once. */
export const largest = {
  name: long("Largest"),
  about: "About. ".repeat(285),
  categories: Array.from({ length: 32 }, (_, n) => ({
    name: long(`Category ${n}`),
    unit: long("u"),
  })),
  cards: Array.from({ length: 1000 }, (_, n) => ({
    name: `${n}`.padEnd(100, "W"),
    values: Array.from({ length: 32 }, (_, category) => (n + 1) * 10 ** (category % 13)),
  })),
};

export const PHOTO = "data:image/jpeg;base64,AAAA";
