import { Icon } from "drawings/trumps";
import { Robot } from "../art/robot.js";
import { keysOf, lengths, levels } from "../choices.js";
import type { Session } from "../session.js";
import { Button } from "./button.js";
import { Choice } from "./choice.js";
import { ThemePicker } from "./theme-picker.js";

export function StartCard({ session, name }: { session: Session; name: string }) {
  const { preferences, leftDuel } = session.state;
  const { level, length } = preferences;
  return (
    <div class="panel start">
      <div class="greeting">
        <h2 tabIndex={-1} data-first>
          Hello, {name}!
        </h2>
        <Button kind="small" onClick={() => session.rename()}>
          Change name
        </Button>
        <p>Pick a number on your card, {name}. If it beats the robot’s, you win both cards!</p>
      </div>
      <ThemePicker session={session} />
      <div class="opponent">
        <Choice
          legend="Pick your robot"
          kind="levels"
          options={keysOf(levels)}
          chosen={level}
          onChoose={(level) => session.prefer({ level })}
        >
          {(key) => (
            <>
              <Robot level={key} />
              {levels[key].label}
            </>
          )}
        </Choice>
        <p class="about">{levels[level].style}</p>
      </div>
      <div class="go">
        <Choice
          legend="How long?"
          kind="lengths"
          options={keysOf(lengths)}
          chosen={length}
          onChoose={(length) => session.prefer({ length })}
        >
          {(key) => lengths[key]}
        </Choice>
        <div class="row">
          {leftDuel && (
            <Button kind="way-back" onClick={() => session.resume()}>
              <Icon name="back" /> Back to my game
            </Button>
          )}
          <Button kind="primary big" onClick={() => session.play()}>
            Play <Icon name="next" />
          </Button>
        </div>
      </div>
    </div>
  );
}
