import type { Answer } from "game-rules-rooms/client";
import { useState } from "preact/hooks";
import { recall, remember } from "../memory.js";

interface Props {
  readonly action: string;
  readonly busy: boolean;
  readonly onSubmit: (name: string) => Answer<unknown>;
}

export function NameForm({ action, busy, onSubmit }: Props) {
  const [name, setName] = useState(() => recall<string>("name") ?? "");
  const [refusal, setRefusal] = useState<string>();

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    void onSubmit(name).then((answer) => {
      if (answer.ok) remember("name", name);
      else setRefusal(answer.error.message);
    });
  }

  return (
    <form class="name-form" onSubmit={submit}>
      {refusal && (
        <p id="refusal" class="refused" role="alert">
          {refusal}
        </p>
      )}
      <label class="field">
        Your name
        <input
          type="text"
          autocomplete="nickname"
          aria-describedby={refusal && "refusal"}
          value={name}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setRefusal(undefined);
          }}
        />
      </label>
      <button class="button main">{action}</button>
    </form>
  );
}
