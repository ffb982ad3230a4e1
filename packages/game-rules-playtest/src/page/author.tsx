// The author's page. The command holds the game, so a reload or a second tab shows the same table.
import "./style.css";
import type { Refusal, Result } from "game-rules-core";
import { render } from "preact";
import { useState } from "preact/hooks";
import { spaced } from "../draw/words.js";
import type { PageState } from "../table/types.js";
import { NewGame } from "./forms.js";
import { FriendsTab } from "./friends-tab.js";
import { send, STOPPED } from "./send.js";
import { StatisticsTab } from "./statistics-tab.js";
import { TableTab } from "./table-tab.js";
import { Problem } from "./view.js";

const TABS = ["Table", "Statistics", "Friends"];
const MAX_FILE_BYTES = 20_000_000;

function App({ state, isOnline }: { state: PageState; isOnline: boolean }) {
  const { table, sharing } = state;
  const { about, scene } = table;
  const [tab, setTab] = useState(sharing ? "Friends" : "Table");
  const [isStarting, setStarting] = useState(false);
  const [note, setNote] = useState<{ text: string; isProblem: boolean }>();

  /** Does one of the header's jobs, and says how it went. */
  const job = (
    work: () => Promise<Result<string, Refusal>>,
    done: (text: string) => string | Promise<string>,
  ) =>
    void work()
      .then((answer) =>
        answer.ok ? done(answer.value) : Promise.reject(new Error(answer.error.message)),
      )
      .then(
        (text) => setNote({ text, isProblem: false }),
        ({ message }: Error) => setNote({ text: message, isProblem: true }),
      );
  function download(text: string) {
    const download = `${about.name}-${scene.at}.json`;
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download }).click();
    return `Saved as ${download}.`;
  }
  const copy = (text: string) =>
    navigator.clipboard
      .writeText(text)
      .then(() => "Copied. Paste it into a test file beside the rules.");
  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    input.value = "";
    if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than 20 MB.`);
    const saved: unknown = await new Response(file).json().catch(() => {
      throw new Error(`${file.name} is not JSON, so it is not a saved match.`);
    });
    return send({ type: "open", saved });
  }
  function opened() {
    setTab("Table");
    return "Opened, with a person in every seat.";
  }

  const problems = [
    !isOnline && STOPPED,
    table.fileProblem && `${table.fileProblem} The game goes on under the last rules that loaded.`,
    table.problem,
    scene.stopped,
    sharing?.problem,
  ];
  return (
    <>
      <header class="top">
        <h1>{spaced(about.name)}</h1>
        <nav>
          {TABS.map((name) => (
            <button aria-current={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
        <div class="row">
          <button onClick={() => setStarting(true)}>New game</button>
          <button onClick={() => job(() => send({ type: "save" }), download)}>Save</button>
          <label class="file">
            Open
            <input
              type="file"
              onChange={({ currentTarget }) => job(() => open(currentTarget), opened)}
            />
          </label>
          <button onClick={() => job(() => send({ type: "test" }), copy)}>Copy as test</button>
        </div>
      </header>
      <main onClickCapture={() => note && setNote(undefined)}>
        {problems.map((text) => (
          <Problem>{text}</Problem>
        ))}
        {note && (
          <p class={note.isProblem ? "toast problem" : "toast"} role="alert">
            {note.text}
          </p>
        )}
        <div class="tab" hidden={tab !== "Table"}>
          <TableTab table={table} />
        </div>
        {tab === "Statistics" && <StatisticsTab {...state} />}
        {tab === "Friends" && (
          <FriendsTab
            sharing={sharing}
            onFetch={() => job(() => send({ type: "fetchShared" }), opened)}
          />
        )}
        {isStarting && <NewGame table={table} onClose={() => setStarting(false)} />}
      </main>
    </>
  );
}

let state: PageState | undefined;
const show = (isOnline: boolean) =>
  state && render(<App state={state} isOnline={isOnline} />, document.body);
const source = new EventSource("state");
source.onerror = () => show(false);
source.onmessage = ({ data }: MessageEvent<string>) => {
  state = JSON.parse(data) as PageState;
  document.title = `${state.table.about.name} · playtest`;
  show(true);
};
