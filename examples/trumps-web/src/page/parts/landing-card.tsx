import { Icon } from "drawings/trumps";
import { useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../choices.js";
import type { Session } from "../session.js";
import { typing } from "../text.js";
import { Fan } from "./fan.js";

export function LandingCard({ session }: { session: Session }) {
  const [name, setName] = useState(session.state.name ?? "");
  const [warned, setWarned] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  function submit(event: Event) {
    event.preventDefault();
    if (session.setName(name)) return;
    setWarned(true);
    field.current?.focus();
  }

  return (
    <form class="panel landing" onSubmit={submit}>
      <Fan theme={session.theme} />
      <h2>Can you beat the robot?</h2>
      <p>Pick your best number and win all the cards!</p>
      <label for="name">What is your name?</label>
      <div class="row">
        <input
          id="name"
          ref={field}
          data-first
          value={name}
          autocomplete="off"
          aria-invalid={warned}
          aria-describedby="name-warning"
          onInput={typing(MAX_NAME_LENGTH, (name) => (setName(name), setWarned(false)))}
        />
        <button class="button primary">
          Let’s go <Icon name="next" />
        </button>
      </div>
      <p id="name-warning" class="warning" role="alert">
        {warned && "Please type your name first."}
      </p>
    </form>
  );
}
