import { viewOf } from "ghost-door";
import { useState } from "preact/hooks";
import { nextSeed, type Settings } from "../address.js";
import { mayAbandon } from "../may-abandon.js";
import { Seed } from "../parts/seed.js";
import { percent } from "../percent.js";
import { Door } from "./door.js";
import { mean, open, scores, start } from "./driver.js";

const ROWS = 8;

const enter = (seed: number) => ({ seed, match: start(seed), opened: 0, story: [] as string[] });

export function GhostDoor({ first }: { first: Settings }) {
  const [{ seed, match, opened, story }, setVisit] = useState(() => enter(first.seed));
  const { score, turn, setup } = viewOf(match, 0);
  const caught = turn.kind === "over";
  // The rows keep the player's score in sight.
  const top = Math.max(0, score / setup.points - ROWS + 2);

  const openDoor = (door: number) =>
    setVisit((now) =>
      now.match.turn.kind === "over" ? now : { ...now, ...open(now.match, door), opened: door },
    );

  return (
    <div class="play">
      <div class="hall">
        <p class="score">
          Score <b>{score}</b>
        </p>
        <div class="doors">
          {Array.from({ length: setup.doors }, (_, index) => index + 1).map((door) => (
            <Door
              key={door}
              number={door}
              behind={door === opened ? (caught ? "ghost" : "star") : undefined}
              move={match.revision}
              disabled={caught}
              onOpen={() => openDoor(door)}
            />
          ))}
        </div>
        <p role="status">
          {story.join(" ") || `Open a door. A safe one earns ${setup.points} points.`}
        </p>
        <button
          class={caught ? "main" : undefined}
          onClick={() => mayAbandon(score > 0 && !caught) && setVisit(enter(nextSeed(seed)))}
        >
          New game
        </button>
      </div>
      <div class="side">
        <div class="card">
          <h3>Exact chance of each final score</h3>
          <ul class="bars" aria-label="Final scores">
            {scores.slice(top, top + ROWS).map((row) => (
              <li
                key={row.score}
                class={row.score === score ? "seat-0" : "nobody"}
                aria-current={row.score === score}
              >
                <span>{row.score}</span>{" "}
                <span class="bar" style={{ "--share": row.probability / scores[0].probability }} />{" "}
                <b>{percent(row.probability)}</b>
              </li>
            ))}
          </ul>
          <p class="note">
            From the start of a game. The mean is {mean}, whichever doors you pick.
          </p>
        </div>
        <Seed game="ghost-door" seed={seed} />
      </div>
    </div>
  );
}
