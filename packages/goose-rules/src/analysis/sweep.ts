import type { Chain, Rows } from "./chain.js";
import { rowWidth, SEAT_BITS } from "./layout.js";

/**
 * One Gauss-Seidel pass: each of some rows in turn becomes the average of the rows that it leads to, with
 * `turn` added to its turns. This loop is where the time goes, so it sums three seats at a time in
 * variables of their own.
 */
export function sweep(chain: Chain, rows: Rows, values: Float64Array, turn: number): void {
  const { seats, links, probabilities } = chain;
  const width = rowWidth(seats);
  const throws = probabilities.length;
  // Round and round the table, so that the inner loop needs no remainder.
  const columns = Int32Array.from({ length: 2 * seats + 2 }, (_, seat) => seat % seats);
  const seatBits = SEAT_BITS;

  for (let row = rows.from, end = rows.to; row < end; row++) {
    const to = row * width;
    for (let seat = 0; seat < seats; seat += 3) {
      let first = 0;
      let second = 0;
      let third = 0;
      let turns = turn;
      for (let index = 0; index < throws; index++) {
        const chance = probabilities[index];
        const link = links[row * throws + index];
        const from = (link >> seatBits) * width;
        const place = seats + seat - (link & ((1 << seatBits) - 1));
        first += chance * values[from + columns[place]];
        second += chance * values[from + columns[place + 1]];
        third += chance * values[from + columns[place + 2]];
        turns += chance * values[from + seats];
      }
      values[to + seat] = first;
      if (seat + 1 < seats) values[to + seat + 1] = second;
      if (seat + 2 < seats) values[to + seat + 2] = third;
      if (seat === 0) values[to + seats] = turns;
    }
  }
}
