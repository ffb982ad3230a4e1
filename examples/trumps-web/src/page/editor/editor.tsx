// The parents' part of the page. It is fetched, with the readers of files, when it is first opened.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { DECK_ENDINGS } from "../../deck-file.js";
import { slug } from "../../picture-names.js";
import { clip, showsSomething } from "../text.js";
import { closeDialog, Dialog } from "../parts/dialog.js";
import type { Session } from "../session.js";
import { Cards } from "./cards.js";
import { Columns } from "./columns.js";
import { Draft } from "./draft.js";
import { FileButton } from "./file-button.js";
import { Questions } from "./questions.js";

const MAX_MEGABYTES = 50;
const MAX_DECK_NAME_LENGTH = 100;

/** It stays mounted while it is closed, so that a stray tap outside it loses no work. */
export function Editor({ session, open }: { session: Session; open: boolean }) {
  const [draft, setDraft] = useState(() => new Draft());
  const [{ file, read, columns }, setState] = useState(draft.state);
  const [unopened, setUnopened] = useState("");
  const { ownTheme } = session.state;
  const { theme } = draft;

  useLayoutEffect(() => {
    setState(draft.state);
    const stop = draft.onChange(setState);
    if (ownTheme) void draft.openTheme(ownTheme);
    return stop;
  }, [draft]);

  const fault = unopened || (read?.ok === false ? `${file?.name}: ${read.error.message}` : "");
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (fault) alert.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  async function openFile([picked]: File[]) {
    const { name, size } = picked;
    if (size > MAX_MEGABYTES * 1e6)
      return setUnopened(`${name} is too big: a deck can have ${MAX_MEGABYTES} MB.`);
    const bytes = await picked.arrayBuffer().catch(() => undefined);
    setUnopened(bytes ? "" : `${name} could not be opened. Please pick it again.`);
    if (bytes) await draft.open({ name, bytes: new Uint8Array(bytes) });
  }

  function use(theme: Theme) {
    session.useOwnTheme(theme);
    closeDialog();
  }

  function forget() {
    session.useOwnTheme(undefined);
    setDraft(new Draft());
  }

  if (!open) return null;
  const actions = theme && (
    <>
      <button type="button" class="button" onClick={() => download(theme)}>
        Save a copy
      </button>
      <button type="button" class="button primary" onClick={() => use(theme)}>
        Use these cards
      </button>
    </>
  );
  return (
    <Dialog session={session} title="My own cards" kind="editor" actions={actions}>
      {!file && (
        <p>
          Grown-ups: make a table with a row for each card, a column of names and some columns of
          numbers. Open it here as an Excel, CSV or JSON file. It stays on this device.
        </p>
      )}
      <div class="files">
        <FileButton accept={[...DECK_ENDINGS, "text/*"].join()} onPick={openFile}>
          Open a file
        </FileButton>
        <a href="sample-deck.csv" download>
          Download a sample
        </a>
      </div>
      <p ref={alert} class="warning" role="alert">
        {fault}
      </p>
      <Questions draft={draft} />
      {read?.ok && read.value.notes.length > 0 && (
        <section class="notes">
          <h3>How {file?.name} was read</h3>
          <ul>
            {read.value.notes.map((note) => (
              <li>{note}</li>
            ))}
          </ul>
        </section>
      )}
      {theme && (
        <div class="field" key={draft.state.options.encoding}>
          <label for="deck-name">The deck’s name</label>
          <DeckName key={file} name={theme.name} draft={draft} />
        </div>
      )}
      {columns.length > 0 && <Columns draft={draft} />}
      {theme && <Cards draft={draft} theme={theme} />}
      {ownTheme && (
        <button type="button" class="button small" onClick={forget}>
          Remove {ownTheme.name} from this device
        </button>
      )}
    </Dialog>
  );
}

/** A field of its own, since a name that is half typed or blank is not yet the deck's. */
function DeckName({ name, draft }: { name: string; draft: Draft }) {
  const [typed, setTyped] = useState(name);
  function rename(field: HTMLInputElement) {
    setTyped((field.value = clip(field.value, MAX_DECK_NAME_LENGTH)));
    void draft.answer({ name: showsSomething(field.value) ? field.value.trim() : undefined });
  }
  return (
    <input
      id="deck-name"
      value={typed}
      autocomplete="off"
      onInput={({ currentTarget }) => rename(currentTarget)}
    />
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
