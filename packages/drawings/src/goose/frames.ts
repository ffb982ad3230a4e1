import type { GooseEvent } from "goose-rules";

export type Frame = readonly number[];

/** Where the tokens stand at each step of a turn that leads to `end`. It knows the events, and none of the rules. */
export function framesTo(end: Frame, events: readonly GooseEvent[]): Frame[] {
  const legs = events.filter((event) => "from" in event && "to" in event);
  const frames = [legs.reduceRight((frame, { seat, from }) => frame.with(seat, from), end)];
  const put = (seat: number, square: number) =>
    frames.push(frames[frames.length - 1].with(seat, square));
  for (const leg of legs) {
    const { seat, from, to } = leg;
    if ("onto" in leg) {
      for (let at = from; at !== to;) put(seat, (at += Math.sign(to - from)));
    } else {
      put(seat, to);
    }
    // A beat, so that the eye can tell one leg from the next.
    put(seat, to);
    put(seat, to);
  }
  return frames;
}
