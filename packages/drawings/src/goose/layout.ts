import type { GooseSetup } from "goose-rules";
import type { FunctionComponent } from "preact";

export const CELL = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type TrackProps = Pick<GooseSetup, "board">;

/** One way to lay a board's squares out. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Where a seat's token stands on a square. */
  readonly spot: (square: number, seat: number) => Point;
  readonly Track: FunctionComponent<TrackProps>;
}

export const formatPoints = (points: readonly Point[]) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** Lets a shape be drawn along the x axis, from 0 to `length`, and then laid between two points. */
export function span(from: Point, to: Point) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return {
    length: Math.hypot(dx, dy),
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  };
}
