import { useStillness } from "drawings/taps";
import { formatNumber, Icon } from "drawings/trumps";
import { viewOf } from "trumps-rules";
import { Confetti } from "../art/confetti.js";
import { Robot } from "../art/robot.js";
import { Trophy } from "../art/trophy.js";
import { levels, PLAYER } from "../choices.js";
import { playerWon, type Duel } from "../duel.js";
import { namesOf, tell } from "../narration.js";
import type { Session } from "../session.js";
import { Button } from "./button.js";

interface Props {
  session: Session;
  duel: Duel;
  name: string;
  /** Whether it came with the page, and so under nobody's finger. */
  reloaded: boolean;
}

export function MatchEnd({ session, duel, name, reloaded }: Props) {
  const { headline, detail } = tell(duel, namesOf(name, duel));
  const { scores } = viewOf(duel.match, PLAYER);
  const [score, robotScore] = scores.map(formatNumber);
  const won = playerWon(duel);
  const still = useStillness(!reloaded);
  return (
    <>
      {won && <Confetti />}
      <div class="panel end">
        <div class="medal">{won ? <Trophy /> : <Robot level={duel.level} />}</div>
        <h2 tabIndex={-1} data-first>
          {headline}
        </h2>
        <p>{detail}</p>
        <p class="score">
          Your score <b style={{ "--length": score.length }}>{score}</b>
        </p>
        <p class="robot-score">
          {levels[duel.level].robot}’s score <b>{robotScore}</b>
        </p>
        {scores[PLAYER] > duel.scoreToBeat && (
          <p class="new-best">
            <Icon name="star" /> New best score!
          </p>
        )}
        <div class="row" style={{ visibility: still ? "visible" : "hidden" }}>
          <Button kind="primary big" onClick={() => session.start()}>
            Play again
          </Button>
          <Button onClick={() => session.restart()}>Change cards</Button>
        </div>
      </div>
    </>
  );
}
