import { useState } from "preact/hooks";
import { themeOf, type OwnDeck } from "../own-decks/own-deck.js";
import type { Shelf } from "../own-decks/shelf.js";
import { showsSomething } from "../text.js";
import { Ask } from "./ask.js";
import { Cards } from "./cards.js";
import { Columns } from "./columns.js";
import { asDeckName, withTouch } from "./deck-changes.js";
import { Questions } from "./questions.js";
import type { Reading } from "./reading.js";
import type { Workbench } from "./workbench.js";

interface Props {
  bench: Workbench;
  shelf: Shelf;
  id: string;
  deck: OwnDeck;
  reading: Reading;
}

/** All that can be changed about one deck. */
export function DeckForm({ bench, shelf, id, deck, reading }: Props) {
  const [removing, setRemoving] = useState(false);
  const { name } = themeOf(deck);
  const { result } = reading;
  return (
    <>
      {!result.ok && (
        <button type="button" class="button small" onClick={() => void bench.show()}>
          Go back to the deck as it was
        </button>
      )}
      <Questions bench={bench} reading={reading} />
      {result.ok && result.value.notes.length > 0 && (
        <section class="notes">
          <h3>How {reading.file.name} was read</h3>
          <ul>
            {result.value.notes.map((note) => (
              <li>{note}</li>
            ))}
          </ul>
        </section>
      )}
      <DeckName deck={deck} onRename={(name) => shelf.change(id, (deck) => ({ ...deck, name }))} />
      <Columns bench={bench} reading={reading} />
      <Cards
        deck={deck}
        onTouch={(key, touch) => shelf.change(id, (deck) => withTouch(deck, key, touch))}
      />
      <button type="button" class="button small" onClick={() => setRemoving(true)}>
        Remove {name} from this device
      </button>
      {removing && (
        <Ask
          question={`Remove “${name}” for good?`}
          answers={[
            ["Keep it", () => setRemoving(false)],
            ["Remove it", () => bench.remove(id).then(() => setRemoving(false))],
          ]}
        >
          Its photos go with it. Only a copy that you have saved can bring it back.
        </Ask>
      )}
    </>
  );
}

const nameFrom = (typed: string) => (showsSomething(typed) ? typed.trim() : undefined);

function DeckName({ deck, onRename }: { deck: OwnDeck; onRename: (name?: string) => void }) {
  // What is typed may be blank or end in a space, and shows until the name changes elsewhere.
  const [typed, setTyped] = useState<string>();
  function rename(field: HTMLInputElement) {
    setTyped((field.value = asDeckName(field.value)));
    onRename(nameFrom(field.value));
  }
  return (
    <div class="field">
      <label for="deck-name">The deck’s name</label>
      <input
        id="deck-name"
        value={typed !== undefined && nameFrom(typed) === deck.name ? typed : themeOf(deck).name}
        autocomplete="off"
        onInput={({ currentTarget }) => rename(currentTarget)}
      />
      <p class="about">Each change is kept in this browser as you make it.</p>
    </div>
  );
}
