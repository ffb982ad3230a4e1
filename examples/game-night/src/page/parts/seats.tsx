import { initialsOf } from "drawings/table";
import type { RoomView } from "game-rules-rooms";
import type { ComponentChildren } from "preact";
import type { RoomProps } from "../types.js";

interface Props extends RoomProps {
  readonly movers?: readonly number[];
  /** A word or two under a name. */
  readonly standing?: (seat: number) => string;
  /** What goes beside a name. */
  readonly extra?: (name: string, seat: number) => ComponentChildren;
}

/** A style under which each seat has its person's colour, wherever a rematch has put them. */
export const coloursOf = ({ seats }: RoomView) =>
  Object.fromEntries(
    seats.map(({ colour }, seat) => [`--seat-${seat}`, `var(--colour-${colour})`]),
  );

/** Names within a sentence. They are cut short, so that the rest of it stays in view. */
export const Names = ({ of }: { of: readonly string[] }) => (
  <bdi class="name">{new Intl.ListFormat("en-GB").format(of)}</bdi>
);

export function Seats({ room, seat: own, movers, standing, extra }: Props) {
  return (
    <ul class="seats" aria-label="Players" style={coloursOf(room)}>
      {room.seats.map(({ name, away, left }, seat) => {
        const absence = left ? "left" : away && "away";
        const facts = [absence || (seat === own && "you"), standing?.(seat)];
        return (
          <li
            key={name}
            class={`seat-${seat} ${absence ? "away" : ""}`}
            aria-current={movers?.includes(seat)}
          >
            <span class="avatar" aria-hidden="true">
              {initialsOf(name)}
            </span>
            <div>
              <b class="name">{name}</b>
              <small class="name">{facts.filter(Boolean).join(", ")}</small>
            </div>
            {extra?.(name, seat)}
          </li>
        );
      })}
    </ul>
  );
}
