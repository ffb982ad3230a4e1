import { keysOf, schemes, type Scheme } from "../choices.js";
import type { Session } from "../session.js";
import { Choice } from "./choice.js";
import { Dialog } from "./dialog.js";

export function ColoursDialog({ session, scheme }: { session: Session; scheme: Scheme }) {
  return (
    <Dialog onClose={() => session.showDialog(undefined)} title="Colours">
      <Choice
        legend="Pick your favourite"
        kind="schemes"
        options={keysOf(schemes)}
        chosen={scheme}
        onChoose={(scheme) => session.prefer({ scheme })}
      >
        {(key) => (
          <>
            <span class="swatch" data-scheme={key} />
            {schemes[key]}
          </>
        )}
      </Choice>
    </Dialog>
  );
}
