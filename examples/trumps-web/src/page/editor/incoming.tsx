import { themeOf } from "../own-decks/own-deck.js";
import type { Shelf } from "../own-decks/shelf.js";
import { Ask } from "./ask.js";
import { Columns } from "./columns.js";
import { Questions } from "./questions.js";
import type { Reading } from "./reading.js";
import type { Workbench } from "./workbench.js";

interface Props {
  bench: Workbench;
  shelf: Shelf;
  reading: Reading;
}

/** What must be asked before a file becomes a deck. */
export function Incoming({ bench, shelf, reading }: Props) {
  const [twin, deck] = [shelf.get(bench.state.twin), shelf.get(bench.state.id)];
  if (twin) {
    const { name } = themeOf(twin);
    return (
      <Ask
        question={`Is this a new version of “${name}”?`}
        answers={[
          ["Cancel", () => bench.show()],
          ["No, keep both", () => bench.keepBoth()],
          ["Yes, update it", () => bench.updateTwin()],
        ]}
      >
        Updating replaces its cards and numbers with those of {reading.file.name}. A card keeps its
        photo and its kind, unless the file has one for it.
      </Ask>
    );
  }
  return (
    <>
      <Questions bench={bench} reading={reading} />
      <Columns bench={bench} reading={reading} />
      {deck && (
        <button type="button" class="button small" onClick={() => void bench.show()}>
          Back to {themeOf(deck).name}
        </button>
      )}
    </>
  );
}
