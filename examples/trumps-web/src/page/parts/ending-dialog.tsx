import { viewOf } from "trumps-rules";
import { COMPUTER, levels, PLAYER } from "../choices.js";
import type { Duel } from "../duel.js";
import { counted } from "../narration.js";
import type { Session } from "../session.js";
import { Button, HoldButton } from "./button.js";
import { closeDialog, Dialog } from "./dialog.js";

/** Asked before a match under way is finished early, or gives way to a new one. */
export function EndingDialog({ session, duel }: { session: Session; duel: Duel }) {
  const { pileSizes } = viewOf(duel.match, PLAYER);
  const isAside = duel === session.state.leftDuel;
  const actions = (
    <>
      <Button kind="primary" onClick={isAside ? () => session.resume() : closeDialog}>
        Keep playing
      </Button>
      <HoldButton onClick={() => (isAside ? session.start() : session.finish())}>
        {isAside ? "Hold for a new game" : "Hold to finish"}
      </HoldButton>
    </>
  );
  const title = isAside ? "Give up your game?" : "Finish the game?";
  return (
    <Dialog title={title} actions={actions} onClose={() => session.showDialog(undefined)}>
      <p>
        {isAside ? "Your game is not over." : "The most cards win."} You have{" "}
        <b>{counted(pileSizes[PLAYER], "card")}</b>, and {levels[duel.level].robot} has{" "}
        <b>{pileSizes[COMPUTER]}</b>.
      </p>
    </Dialog>
  );
}
