// The parents' part of the page. It is fetched, with the readers of files, when it is first opened.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { DECK_ENDINGS, slug } from "../../file-names.js";
import { counted } from "../narration.js";
import { asPlayed, nameOf, type OwnDeck } from "../own-decks/own-deck.js";
import { UnsavedWarning } from "../own-decks/unsaved-warning.js";
import { Button, HoldButton } from "../parts/button.js";
import { closeDialog, Dialog } from "../parts/dialog.js";
import type { Session } from "../session.js";
import { Cards } from "./cards.js";
import { Categories } from "./categories.js";
import { newDeck } from "./deck-changes.js";
import { Field, FileButton, type FormProps } from "./fields.js";
import { fileScreen } from "./file-screen.js";
import { read, type Reading } from "./reading.js";
import { useAsk } from "./use-ask.js";

// Just over what the reader takes, so that it refuses a huge file before that is in memory.
const MAX_BYTES = 50_000_001;

/** It has three screens: the list of decks, one deck, and a file on its way into that deck. */
export function Editor({ session }: { session: Session }) {
  const { shelf } = session;
  const { editing: id = "" } = session.state;
  const deck = shelf.get(id);
  const [reading, setReading] = useState<Reading>();
  const [notice, setNotice] = useState("");
  const [ask, question] = useAsk();
  const edit: FormProps["edit"] = (change) => shelf.change(id, change);
  useLayoutEffect(() => {
    setNotice("");
    if (!id) setReading(undefined);
  }, [id, reading]);

  async function openFile([picked]: File[]) {
    const [name, start] = [picked.name, picked.slice(0, MAX_BYTES)];
    const bytes = await start.arrayBuffer().catch(() => undefined);
    if (!bytes) return setNotice(`${name} could not be opened. Please pick it again.`);
    if (!deck) session.edit(shelf.add(newDeck));
    setReading(read({ name, bytes: new Uint8Array(bytes) }));
  }

  async function remove(name: string) {
    const detail = "Its photos go with it. Only a copy that you have saved can bring it back.";
    if (!(await ask(`Remove “${name}”?`, detail, "Remove it"))) return;
    await shelf.remove(id);
    if (shelf.get(id)) setNotice(`The browser would not remove “${name}”. Try again.`);
    else session.edit(undefined);
  }

  const fileButton = (
    <FileButton accept={[...DECK_ENDINGS, "text/*"].join()} onPick={openFile}>
      {deck ? "Fill from a file" : "Open a file"}
    </FileButton>
  );
  const alert = (
    <p class="warning" role="alert">
      {id && !deck ? "The deck that was open here has been removed." : notice}
    </p>
  );

  const listScreen = () => ({
    title: "My own cards",
    children: (
      <>
        <p>
          Grown-ups: type a deck, or open a table of cards (Excel, CSV or JSON). It stays on this
          device.
        </p>
        <div class="buttons">
          <Button kind="primary" onClick={() => session.edit(shelf.add(newDeck))}>
            New deck
          </Button>
          {fileButton}
          <a href="sample-deck.csv" download>
            Download a sample
          </a>
        </div>
        {alert}
        {shelf.decks.map(([id, deck]) => (
          <div key={id} class="box shelved">
            <p>
              <b>{nameOf(deck)}</b>
              {asPlayed(deck).theme ? counted(deck.cards.length, "card") : "Not finished"}
            </p>
            <HoldButton label={`Hold to edit ${nameOf(deck)}`} onClick={() => session.edit(id)}>
              Hold to edit
            </HoldButton>
          </div>
        ))}
      </>
    ),
  });

  function deckScreen(deck: OwnDeck) {
    const { theme } = asPlayed(deck);
    const { source } = deck;
    const change = (change: Partial<OwnDeck>) => edit((deck) => ({ ...deck, ...change }));
    const actions = (
      <>
        <UnsavedWarning shelf={shelf} />
        <Button onClick={() => session.edit(undefined)}>All decks</Button>
        {theme ? (
          <Button kind="primary" onClick={() => (session.prefer({ theme: id }), closeDialog())}>
            Use these cards
          </Button>
        ) : (
          <p class="about">A game needs two finished cards.</p>
        )}
      </>
    );
    const children = (
      <>
        <Field label="The deck’s name" value={deck.name} onInput={(name) => change({ name })} />
        {deck.about !== undefined && (
          <Field
            label="About it"
            limit={2000}
            value={deck.about}
            onInput={(about) => change({ about })}
          />
        )}
        <Categories deck={deck} edit={edit} ask={ask} />
        <Cards deck={deck} edit={edit} ask={ask} />
        <h3>The whole deck</h3>
        <p class="about">Each change is kept in this browser as you make it.</p>
        <div class="buttons">
          {fileButton}
          {source && (
            <a href={`data:;base64,${source.base64}`} download={source.name}>
              Download {source.name}
            </a>
          )}
          {theme && (
            <Button kind="small" onClick={() => download(theme)}>
              Save a copy
            </Button>
          )}
          <Button kind="small" onClick={() => remove(nameOf(deck))}>
            Remove this deck
          </Button>
        </div>
        {alert}
      </>
    );
    return { title: "Your deck", actions, children };
  }

  const form = deck && reading && fileScreen({ deck, edit, ask }, reading, setReading);
  const screen = form ?? (deck ? deckScreen(deck) : listScreen());
  return (
    <>
      <Dialog kind="editor" onClose={() => session.showDialog(undefined)} {...screen} />
      {id && question}
    </>
  );
}

/** The file holds the photos too, and can be opened here again or put in the themes folder. */
function download(theme: Theme): void {
  const link = document.createElement("a");
  const file = new Blob([JSON.stringify(theme, null, 2)], { type: "application/json" });
  link.href = URL.createObjectURL(file);
  link.download = `${slug(theme.name)}.json`;
  link.click();
}
