import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  question: string;
  /** What each button says and does. The first loses nothing, and Escape chooses it. */
  answers: [words: string, act: () => unknown][];
  children?: ComponentChildren;
}

/** Asked before anything that somebody made is lost. */
export function Ask({ question, answers, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const chosen = useRef(0);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // Through the element, which gives the keyboard back to whatever opened it.
  function choose(answer: number) {
    chosen.current = answer;
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      class="ask"
      role="alertdialog"
      aria-labelledby="ask-title"
      onClose={() => answers[chosen.current][1]()}
    >
      <h3 id="ask-title">{question}</h3>
      {children && <p>{children}</p>}
      <div class="row">
        {answers.map(([words], answer) => (
          <button type="button" class="button" onClick={() => choose(answer)}>
            {words}
          </button>
        ))}
      </div>
    </dialog>
  );
}
