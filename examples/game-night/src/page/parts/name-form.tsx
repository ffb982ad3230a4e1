import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly action: string;
  readonly onSubmit: (name: string) => void;
  /** Fields that come before the name. */
  readonly children?: ComponentChildren;
}

export function NameForm({ action, onSubmit, children }: Props) {
  const [name, setName] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    onSubmit(name);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <label class="field">
        Your name
        <input
          type="text"
          required
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button class="button main">{action}</button>
    </form>
  );
}
