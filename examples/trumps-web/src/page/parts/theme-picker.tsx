import { Icon } from "drawings/trumps";
import { useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { counted } from "../narration.js";
import type { Session } from "../session.js";
import { readThemeFile } from "../theme-file.js";
import { Choice } from "./choice.js";
import { Fan } from "./fan.js";

export function ThemePicker({ session }: { session: Session }) {
  const { themes, theme } = session;
  const [fault, setFault] = useState("");
  const ids = [...themes.keys()];

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readThemeFile(file);
    // Or else picking the same file again, once it is mended, would not count as a change.
    input.value = "";
    setFault(read.ok ? "" : `${file.name} cannot be used. ${read.error}`);
    if (read.ok) session.useOwnTheme(read.value);
  }

  return (
    <div class="theme-picker">
      <Choice
        legend="Pick your cards"
        kind="themes"
        options={ids}
        chosen={ids.find((id) => themes.get(id) === theme)}
        onChoose={(id) => {
          setFault("");
          session.prefer({ theme: id });
        }}
      >
        {(id) => <ThemeTile theme={themes.get(id) as Theme} />}
      </Choice>
      <div class="theme-notes">
        <p class="about clamped">
          {counted(theme.cards.length, "card")}
          {theme.cards.length % 2 === 1 && ", so you get one more than the robot"}. {theme.about}
        </p>
        <label class="button small">
          <input
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget }) => void open(currentTarget)}
          />
          <Icon name="file" /> Open a theme file
        </label>
      </div>
      <p class="warning" role="alert">
        {fault}
      </p>
    </div>
  );
}

function ThemeTile({ theme }: { theme: Theme }) {
  return (
    <>
      <Fan theme={theme} />
      <span class="clamped" title={theme.name}>
        {theme.name}
      </span>
    </>
  );
}
