import { Icon } from "drawings/trumps";
import { viewOf } from "trumps-rules";
import { COMPUTER, levels, PLAYER } from "../choices.js";
import type { Duel } from "../duel.js";
import { counted } from "../narration.js";
import type { Session } from "../session.js";
import { closeDialog, Dialog } from "./dialog.js";

export function FinishDialog({ session, duel }: { session: Session; duel: Duel }) {
  const { pileSizes } = viewOf(duel.match, PLAYER);
  const actions = (
    <>
      <button type="button" class="button" onClick={closeDialog}>
        Keep playing
      </button>
      <button type="button" class="button primary" onClick={() => session.finish()}>
        <Icon name="flag" /> Finish now
      </button>
    </>
  );
  return (
    <Dialog session={session} title="Finish the game?" actions={actions}>
      <p>
        The most cards win. You have <b>{counted(pileSizes[PLAYER], "card")}</b>, and{" "}
        {levels[duel.level].robot} has <b>{pileSizes[COMPUTER]}</b>.
      </p>
    </Dialog>
  );
}
