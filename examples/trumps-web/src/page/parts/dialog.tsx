import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Tool } from "./button.js";

interface Props {
  title: string;
  /** The editor is wider, and a click beside it does not close it. */
  kind?: "editor";
  /** Buttons that stay in sight under its body. */
  actions?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** Closes the topmost dialog through its element, which gives the keyboard back to what opened it. */
export const closeDialog = () => [...document.querySelectorAll("dialog")].at(-1)?.close();

export function Dialog({ title, kind, actions, onClose, children }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // A new title is a new screen, which starts at its top.
  useLayoutEffect(() => {
    if (dialog.current?.open) body.current?.focus();
    else dialog.current?.showModal();
    body.current?.scrollTo(0, 0);
  }, [title]);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && kind !== "editor" && closeDialog()}
    >
      <div class="dialog-top">
        <h2 id={id}>{title}</h2>
        <Tool icon="close" label="Close" onClick={closeDialog} />
      </div>
      <div ref={body} class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="row dialog-actions">{actions}</div>}
    </dialog>
  );
}
