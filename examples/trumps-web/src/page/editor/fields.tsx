import type { ComponentChildren } from "preact";
import { keysOf } from "../choices.js";
import type { OwnDeck } from "../own-decks/own-deck.js";
import { typing } from "../text.js";
import type { Ask } from "./use-ask.js";

export interface FormProps {
  deck: OwnDeck;
  /** Changes the deck as it is by then, which after a question or a slow photo may not be as it was. */
  edit: (change: (deck: OwnDeck) => OwnDeck) => void;
  ask: Ask;
}

/** Takes the keyboard to the last form of a section, once the one that is being added is drawn. */
export const focusOnAdded = (section: string) =>
  queueMicrotask(() =>
    document.querySelector<HTMLElement>(`${section} .box:last-child input`)?.focus(),
  );

interface FieldProps {
  label: string;
  value: string | undefined;
  onInput: (text: string) => void;
  limit?: number;
  placeholder?: string;
  inputMode?: "decimal" | "numeric";
  "aria-invalid"?: boolean;
}

export function Field({ label, value = "", onInput, limit = 100, ...rest }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input {...rest} value={value} autocomplete="off" onInput={typing(limit, onInput)} />
    </label>
  );
}

interface SelectProps<Key extends string> {
  label: string;
  options: Partial<Record<Key, string>>;
  chosen: Key | undefined;
  onChoose: (key: Key) => void;
}

export function Select<Key extends string>({ label, options, chosen, onChoose }: SelectProps<Key>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={chosen ?? ""} onChange={(event) => onChoose(event.currentTarget.value as Key)}>
        {chosen === undefined && <option value="">Choose…</option>}
        {keysOf(options as Record<Key, string>).map((key) => (
          <option value={key}>{options[key]}</option>
        ))}
      </select>
    </label>
  );
}

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  onPick: (files: File[]) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ onPick, children, ...rest }: FileButtonProps) {
  function pick(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Or else picking the same file again, once it is mended, would not count as a change.
    input.value = "";
    if (files.length > 0) void onPick(files);
  }
  return (
    <label class="button small">
      <input {...rest} type="file" onChange={({ currentTarget }) => pick(currentTarget)} />
      {children}
    </label>
  );
}
