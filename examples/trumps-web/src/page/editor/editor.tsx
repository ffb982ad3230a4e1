// The parents' part of the page. It is fetched, with the readers of files, when it is first opened.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { DECK_ENDINGS } from "../../deck-file.js";
import { slug } from "../../picture-names.js";
import { themeOf } from "../own-decks/own-deck.js";
import { UnsavedWarning } from "../own-decks/unsaved-warning.js";
import { Choice } from "../parts/choice.js";
import { closeDialog, Dialog } from "../parts/dialog.js";
import { ThemeTile } from "../parts/theme-picker.js";
import type { Session } from "../session.js";
import { Alert } from "./alert.js";
import { DeckForm } from "./deck-form.js";
import { explain } from "./faults.js";
import { FileButton } from "./file-button.js";
import { Incoming } from "./incoming.js";
import { Workbench } from "./workbench.js";

const MAX_MEGABYTES = 50;

/** It stays mounted while it is closed, so that a file with questions is still there on return. */
export function Editor({ session, open }: { session: Session; open: boolean }) {
  const { shelf } = session;
  const [bench] = useState(() => new Workbench(shelf));
  const [{ id, reading, incoming, notice }, setState] = useState(bench.state);
  useLayoutEffect(() => bench.onChange(setState), [bench]);
  const [opening, setOpening] = useState("");
  const chosen = session.state.preferences.theme;
  useLayoutEffect(() => {
    if (!bench.state.incoming && (!id || shelf.get(chosen))) void bench.show(chosen);
  }, [chosen]);

  async function openFile([picked]: File[]) {
    const { name, size } = picked;
    if (size > MAX_MEGABYTES * 1e6)
      return bench.refuse(`${name} is too big: a deck can have ${MAX_MEGABYTES} MB.`);
    setOpening(name);
    const bytes = await picked.arrayBuffer().catch(() => undefined);
    if (bytes) await bench.open({ name, bytes: new Uint8Array(bytes) });
    else bench.refuse(`${name} could not be opened. Please pick it again.`);
    setOpening("");
  }

  function use(theme: string) {
    session.prefer({ theme });
    closeDialog();
  }

  if (!open) return null;
  const decks = new Map(shelf.decks);
  const deck = shelf.get(id);
  const asking = incoming?.result.ok === false;
  const { file, result } = incoming ?? reading ?? {};
  const fault = file && result?.ok === false && explain(file, result.error);
  const actions = id && deck && !asking && (
    <>
      <UnsavedWarning shelf={shelf} />
      <button type="button" class="button" onClick={() => download(themeOf(deck))}>
        Save a copy
      </button>
      <button type="button" class="button primary" onClick={() => use(id)}>
        Use these cards
      </button>
    </>
  );
  return (
    <Dialog session={session} title="My own cards" kind="editor" actions={actions}>
      {decks.size > 0 ? (
        <Choice
          legend="Your decks"
          kind="shelf"
          options={[...decks.keys()]}
          chosen={asking ? undefined : id}
          onChoose={(id) => void bench.show(id)}
        >
          {(id) => <ThemeTile theme={session.themes.get(id) as Theme} />}
        </Choice>
      ) : (
        <p>
          Grown-ups: make a table with a row for each card, a column of names and some columns of
          numbers. Open it here as an Excel, CSV or JSON file. It stays on this device.
        </p>
      )}
      <div class="files">
        <FileButton accept={[...DECK_ENDINGS, "text/*"].join()} onPick={openFile}>
          Open a file
        </FileButton>
        <a href="sample-deck.csv" download="sample-deck.csv">
          Download a sample
        </a>
        <span role="status">{opening && `Opening ${opening}…`}</span>
      </div>
      <Alert text={notice ?? (fault || "")} />
      {incoming && <Incoming bench={bench} shelf={shelf} reading={incoming} />}
      {id && deck && reading && !asking && (
        <DeckForm key={id} bench={bench} shelf={shelf} id={id} deck={deck} reading={reading} />
      )}
    </Dialog>
  );
}

/** The file holds the photos too, and can be opened here again or put in the themes folder. */
function download(theme: Theme): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(theme, null, 2)], { type: "application/json" }),
  );
  link.download = `${slug(theme.name)}.json`;
  link.click();
}
