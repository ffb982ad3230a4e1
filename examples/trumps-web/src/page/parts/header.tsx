import { Icon } from "drawings/trumps";
import { formatScore } from "../narration.js";
import type { Session } from "../session.js";
import { Tool } from "./button.js";

export function Header({ session }: { session: Session }) {
  const { muted } = session.state.preferences;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        Trumps
      </h1>
      <p class="best" title={`Best score with ${session.theme.name}`}>
        <Icon name="star" />
        <span>
          Best <b>{formatScore(session.bestScore)}</b>
        </span>
      </p>
      <div class="tools">
        <Tool icon="rules" label="Rules" onClick={() => session.showDialog("rules")} />
        <Tool icon="colours" label="Colours" onClick={() => session.showDialog("colours")} />
        <Tool
          icon={muted ? "muted" : "sound"}
          label={muted ? "Unmute" : "Mute"}
          onClick={() => session.prefer({ muted: !muted })}
        />
        <Tool icon="restart" label="Restart" onClick={() => session.restart()} />
      </div>
    </header>
  );
}
