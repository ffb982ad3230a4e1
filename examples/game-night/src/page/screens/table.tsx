import { Story } from "drawings/table";
import type { RoomView } from "game-rules-rooms";
import { Game, standingOf, storyOf } from "../games/game.js";
import { Button } from "../parts/button.js";
import { Countdown } from "../parts/countdown.js";
import { Result } from "../parts/result.js";
import { SeatBadge } from "../parts/seat-badge.js";
import type { GameMatch, Send } from "../types.js";

interface Props {
  readonly room: RoomView;
  readonly seat: number | null;
  readonly match: GameMatch;
  readonly online: boolean;
  readonly send: Send;
}

export function Table({ room: { seats }, seat, match, online, send }: Props) {
  const { turn } = match;
  const names = seats.map(({ name }) => name);
  const movers: readonly number[] = turn.kind === "players" ? turn.seats : [];
  const left = seat !== null && seats[seat].left;
  const yours = seat !== null && movers.includes(seat) && !left;
  const deadline = seats[yours ? seat : movers[0]]?.deadline;

  return (
    <div class="table">
      {turn.kind === "over" ? (
        <Result
          winners={turn.winners.map((winner) => names[winner])}
          won={seat !== null && turn.winners.includes(seat)}
          onRematch={seat === null ? undefined : () => send((client) => client.rematch())}
        />
      ) : (
        <div class="stack">
          <div class={yours ? "turn yours" : "turn"}>
            <h2 class="name" aria-live="polite">
              {yours
                ? "Your turn"
                : `Waiting for ${movers.map((mover) => names[mover]).join(" and ")}`}
            </h2>
            {deadline && <Countdown deadline={deadline} />}
          </div>
          {seat === null && <p class="hint">The game has begun, so you are watching.</p>}
          {left && (
            <Button main onClick={() => send((client) => client.takeBack())}>
              Take my seat back
            </Button>
          )}
        </div>
      )}
      <ul class="seats" aria-label="Players">
        {seats.map((sitter, index) => (
          <SeatBadge
            key={sitter.name}
            {...sitter}
            seat={index}
            you={index === seat}
            inTurn={movers.includes(index)}
            standing={standingOf(match, index)}
          />
        ))}
      </ul>
      <div class="game">
        <Game
          match={match}
          names={names}
          seat={seat}
          onMove={yours && online ? (action) => send((client) => client.move(action)) : undefined}
        />
      </div>
      <div class="panel">
        <Story lines={["The game begins.", ...storyOf(match, names)]} />
      </div>
    </div>
  );
}
