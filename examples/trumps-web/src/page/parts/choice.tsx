import { Icon } from "drawings/trumps";
import type { ComponentChildren } from "preact";

interface Props<Key> {
  legend: string;
  /** The radio buttons' name, and the class that styles them. */
  kind: string;
  options: readonly Key[];
  chosen: Key | undefined;
  onChoose: (key: Key) => void;
  children: (key: Key) => ComponentChildren;
}

/** Radio buttons that look like tiles. */
export function Choice<Key extends string>(props: Props<Key>) {
  const { legend, kind, options, chosen, onChoose, children } = props;
  return (
    <fieldset class={`choice ${kind}`}>
      <legend>{legend}</legend>
      {options.map((key) => (
        <label key={key} class="tile">
          <input type="radio" name={kind} checked={key === chosen} onChange={() => onChoose(key)} />
          {children(key)}
          <Icon name="tick" />
        </label>
      ))}
    </fieldset>
  );
}
