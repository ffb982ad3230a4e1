import type { Answer } from "game-rules-rooms/client";
import { useId, useRef, useState } from "preact/hooks";
import { recall, remember } from "../memory.js";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly busy: boolean;
  readonly initial?: string | undefined;
  readonly onChange?: (text: string) => void;
  readonly onSubmit: (text: string) => Answer<unknown>;
}

/** One line to type and send. The room judges it, and a refusal is shown beside the field. */
export function LineForm({ label, action, busy, initial = "", onChange, onSubmit }: Props) {
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState<string>();
  const id = useId();

  // An answer may come after more has been typed, or after the form has been closed.
  const latest = useRef(text);
  function change(text: string) {
    setText((latest.current = text));
    onChange?.(text);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    void onSubmit(text).then((answer) => {
      setRefusal(answer.ok ? undefined : answer.error.message);
      if (answer.ok && latest.current.startsWith(text)) change(latest.current.slice(text.length));
    });
  }

  return (
    <form class="line-form" onSubmit={submit}>
      {refusal && (
        <p id={id} class="refused" role="alert">
          {refusal}
        </p>
      )}
      <label class="field">
        {label}
        <input
          type="text"
          autocomplete="off"
          aria-describedby={refusal && id}
          value={text}
          onInput={(event) => {
            change(event.currentTarget.value);
            setRefusal(undefined);
          }}
        />
      </label>
      <button class="button main">{action}</button>
    </form>
  );
}

/** It offers the name that was last used in this browser. */
export function NameForm({ onSubmit, ...props }: Omit<Props, "label" | "initial">) {
  async function submit(name: string) {
    const answer = await onSubmit(name);
    if (answer.ok) remember("name", name);
    return answer;
  }
  return <LineForm {...props} label="Your name" initial={recall("name")} onSubmit={submit} />;
}
