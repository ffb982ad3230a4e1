// Runs in the browser: fills TypeDoc's search box, which keeps its own keys, with the best sections.
import { excerptOf } from "./excerpt.js";
import { createSearch } from "./ranking.js";

/** @import { Hit, Section } from "./ranking.js" */

const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {Promise<(query: string) => Hit[]> | undefined} */
let loading;

/** Loads the sections once. After a failure, the next call tries again. */
function load() {
  loading ??= new Promise((onload, onerror) => {
    const src = new URL("assets/search-sections.js", site).href;
    document.head.append(element("script", { src, onload, onerror }));
  })
    .then(() => createSearch(/** @type {Section[]} */ (Reflect.get(window, "searchSections"))))
    .catch((/** @type {unknown} */ error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** @type {(hit: Hit, index: number) => HTMLElement} */
function resultFor({ section, terms }, index) {
  const { url, page, heading, entry, text, code } = section;
  const excerpt = excerptOf(text || code, terms).map((piece, at) =>
    at % 2 === 1 ? element("mark", {}, piece) : piece,
  );
  const link = element(
    "a",
    { href: new URL(url, site).href, tabIndex: -1 },
    element("strong", {}, page),
    entry ? ` in ${entry}` : heading ? `: ${heading}` : "",
    element("p", {}, ...excerpt),
  );
  return element("li", { id: `result-${index}`, role: "option", ariaSelected: "false" }, link);
}

function start() {
  const [field, list, status] = ["input", "results", "status"].map(
    (name) => /** @type {HTMLInputElement} */ (document.getElementById(`tsd-search-${name}`)),
  );

  async function show() {
    list.ariaBusy = "true";
    if (!loading) status.textContent = "Loading the search…";
    const search = await load().catch(() => undefined);
    const query = field.value.trim();
    const hits = search?.(query) ?? [];
    field.setAttribute("aria-activedescendant", "");
    list.replaceChildren(...hits.map(resultFor));
    list.ariaBusy = "false";
    if (!search) {
      status.textContent =
        "The search did not load. Check the connection, then type or press Enter.";
    } else {
      status.textContent = hits.length === 0 && query ? `Nothing has "${query}".` : "";
    }
  }

  /** @param {KeyboardEvent} event */
  function openFirst({ key }) {
    if (key !== "Enter" || field.getAttribute("aria-activedescendant")) return;
    const first = list.querySelector("a");
    if (first) first.click();
    else void show();
  }

  status.textContent = "";
  for (const event of ["focus", "input"]) field.addEventListener(event, show);
  // Before TypeDoc's listener, which opens the chosen result and forgets the choice.
  field.addEventListener("keydown", openFirst, { capture: true });
  // The page may stay open, or come back with Back. On "cancel", TypeDoc closes the dialog, removes
  // its grey overlay and lets the page scroll again.
  list.addEventListener("click", () => list.closest("dialog")?.dispatchEvent(new Event("cancel")));
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
