import { initialsOf } from "drawings/trumps";
import type { SeatView } from "game-rules-rooms";
import type { ComponentChildren } from "preact";

interface Props extends SeatView {
  readonly seat: number;
  readonly you: boolean;
  readonly inTurn?: boolean;
  readonly standing?: string;
  readonly children?: ComponentChildren;
}

export function SeatBadge({ name, away, left, seat, you, inTurn, standing, children }: Props) {
  const absence = left ? "left" : away && "away";
  return (
    <li class={`seat-${seat} ${absence ? "away" : ""}`} aria-current={inTurn}>
      <span class="avatar" aria-hidden="true">
        {initialsOf(name)}
      </span>
      <div>
        <b class="name">{you ? `You (${name})` : name}</b>
        <small class="name">{[absence, standing].filter(Boolean).join(", ")}</small>
      </div>
      {children}
    </li>
  );
}
