import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.js";
import { closeDialog, Dialog } from "../parts/dialog.js";

/** Resolves to whether the parent chose `yes`. */
export type Ask = (question: string, detail: string, yes: string) => Promise<boolean>;

/** Gives the function that asks a question, and the dialog to draw meanwhile. */
export function useAsk(): [Ask, ComponentChild] {
  const [dialog, setDialog] = useState<ComponentChild>();
  const ask: Ask = (question, detail, yes) =>
    new Promise((resolve) => {
      let agreed = false;
      const actions = (
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button onClick={() => ((agreed = true), closeDialog())}>{yes}</Button>
        </>
      );
      const onClose = () => (setDialog(undefined), resolve(agreed));
      setDialog(
        <Dialog key={question} title={question} actions={actions} onClose={onClose}>
          {detail}
        </Dialog>,
      );
    });
  return [ask, dialog];
}
