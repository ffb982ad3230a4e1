import { Icon } from "drawings/trumps";
import type { Theme } from "trumps-rules";
import { UnsavedWarning } from "../own-decks/unsaved-warning.js";
import type { Session } from "../session.js";
import { Button } from "./button.js";
import { Choice } from "./choice.js";
import { Fan } from "./fan.js";

export function ThemePicker({ session }: { session: Session }) {
  const { themes, theme } = session;
  const roomy = matchMedia("(width >= 56rem) and (height >= 36rem)").matches;
  const ids = [...themes.keys()];

  return (
    <div class="theme-picker">
      <Choice
        legend="Pick your cards"
        kind="themes"
        options={ids}
        chosen={ids.find((id) => themes.get(id) === theme)}
        onChoose={(theme) => session.prefer({ theme })}
      >
        {(id) => {
          const tile = themes.get(id) as Theme;
          return (
            <>
              <Fan theme={tile} />
              <span class="clamped" title={tile.name}>
                {tile.name}
              </span>
            </>
          );
        }}
      </Choice>
      <div class="theme-notes">
        <details class="about" open={roomy}>
          <summary>About the {theme.cards.length} cards</summary>
          {theme.cards.length % 2 === 1 && "You get one more than the robot. "}
          {theme.about ?? `${theme.categories.map(({ name }) => name).join(", ")}.`}
        </details>
        <Button kind="small" onClick={() => session.showDialog("editor")}>
          <Icon name="file" /> My own cards
        </Button>
        <UnsavedWarning shelf={session.shelf} />
      </div>
    </div>
  );
}
