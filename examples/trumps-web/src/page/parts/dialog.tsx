import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../session.js";
import { Tool } from "./tool.js";

interface Props {
  session: Session;
  title: string;
  /** A class that styles it. */
  kind?: string;
  /** Buttons that stay in sight under its body. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Through the element, which gives the keyboard back to whatever opened it. */
export const closeDialog = () => document.querySelector("dialog")?.close();

export function Dialog({ session, title, kind, actions, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby="dialog-title"
      onClose={() => session.showDialog(undefined)}
      onClick={({ target }) => target === dialog.current && closeDialog()}
    >
      <div class="dialog-top">
        <h2 id="dialog-title">{title}</h2>
        <Tool icon="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="row dialog-actions">{actions}</div>}
    </dialog>
  );
}
