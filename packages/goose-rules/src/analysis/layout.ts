// There is a row for each position in which the mover may throw, after two for the endings.
export const WON = 0;
export const DRAWN = 1;
export const FIRST_POSITION = 2;

/** A row has each seat's chance of winning, from the mover on, and then the expected turns. */
export const rowWidth = (seats: number) => seats + 1;

/** A link holds a row, and in its low bits the seat that moves there. */
export const SEAT_BITS = 4;
