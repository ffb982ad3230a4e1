// Runs in the browser: fills TypeDoc's search box, which keeps its own keys, with Pagefind's results.

/**
 * @typedef {{ title: string, url: string, excerpt: string, locations: number[] }} Section
 * @typedef {{ url: string, excerpt: string, meta: { title: string, entry?: string }, sub_results: Section[] }} Page
 * @typedef {{ search(query: string, options: object): Promise<{ results: { data(): Promise<Page> }[] }> }} Pagefind
 */

(() => {
  const site = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  /** Pagefind wants every word of a query on the page, so those that only make it a question go. */
  const FILLER =
    /^(a|an|the|how|what|why|when|where|which|to|of|in|on|for|do|does|is|are|can|i|my)$/i;
  const READ_OF_EACH_PART = 15;
  const SHOWN_OF_EACH_PART = 5;

  /** @type {Promise<Pagefind> | undefined} */
  let loading;
  /** @returns {Promise<Pagefind>} */
  async function load() {
    const pagefind = await import(new URL("pagefind/pagefind.js", site).href);
    // By default a short page that mentions a word outranks a long one that explains it.
    const ranking = {
      pageLength: 0.1,
      termFrequency: 0.1,
      termSaturation: 2,
      termSimilarity: 9,
      metaWeights: { summary: 5 },
    };
    await pagefind.options({ baseUrl: site.pathname, excerptLength: 20, ranking });
    return pagefind;
  }

  /** @param {string} query */
  async function find(query) {
    /** @type {string[]} */
    const words = query.match(/[\p{L}\p{N}_]+(-[\p{L}\p{N}]+)*/gu) ?? [];
    const telling = words.filter((word) => !FILLER.test(word));
    const terms = (telling.length > 0 ? telling : words).join(" ");
    if (terms === "") return [];
    const pagefind = await (loading ??= load());
    const parts = await Promise.all(
      ["manual", "api", "readme"].map(async (part) => {
        const { results } = await pagefind.search(terms, { filters: { part } });
        const pages = await Promise.all(
          results.slice(0, READ_OF_EACH_PART).map(({ data }) => data()),
        );
        // A question that names a function is about that function.
        /** @param {Page} page */
        const named = ({ meta }) => Number(words.includes(meta.title));
        return pages.toSorted((a, b) => named(b) - named(a)).slice(0, SHOWN_OF_EACH_PART);
      }),
    );
    // The hundreds of short API pages would crowd out the manual, so the parts take turns.
    const mixed = parts
      .flatMap((pages) => pages.map((page, rank) => ({ page, rank })))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ page }) => page);
    /** @param {Page} page */
    const isNamed = ({ meta }) =>
      meta.title.toLowerCase() ===
      query
        .replace(/[\s():]+$/, "")
        .trim()
        .toLowerCase();
    // Whoever types a page's name wants that page, from its top.
    const named = mixed.filter(isNamed).map((page) => ({ ...page, sub_results: [] }));
    return [...named, ...mixed.filter((page) => !isNamed(page))];
  }

  /** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  /** @type {(page: Page, index: number) => HTMLElement} */
  function resultFor(page, index) {
    const { title, entry } = page.meta;
    const [best] = page.sub_results.toSorted((a, b) => b.locations.length - a.locations.length);
    const section = entry || best?.title === title ? undefined : best;
    const { url, excerpt } = section ?? page;
    const link = element(
      "a",
      { href: url, tabIndex: -1 },
      element("strong", {}, title),
      entry ? ` in ${entry}` : section ? `: ${section.title}` : "",
      // Pagefind escapes the page's text, and adds only <mark>.
      element("p", { innerHTML: excerpt }),
    );
    return element("li", { id: `result-${index}`, role: "option", ariaSelected: "false" }, link);
  }

  function start() {
    const [field, list, status] = ["input", "results", "status"].map(
      (name) => /** @type {HTMLInputElement} */ (document.getElementById(`tsd-search-${name}`)),
    );
    status.textContent = "";
    field.addEventListener("input", async () => {
      const query = field.value;
      list.ariaBusy = "true";
      const pages = await find(query).catch(() => undefined);
      if (query !== field.value) return;
      field.setAttribute("aria-activedescendant", "");
      list.replaceChildren(...(pages ?? []).map(resultFor));
      list.ariaBusy = "false";
      if (!pages)
        status.textContent =
          "The search did not load. It needs the site to be served, not opened as a file.";
      else status.textContent = pages.length === 0 && query.trim() ? `Nothing has "${query}".` : "";
    });
    /** @param {KeyboardEvent} event */
    function openFirst({ key }) {
      const chosen = field.getAttribute("aria-activedescendant");
      if (key === "Enter" && !chosen) list.querySelector("a")?.click();
    }
    // Before TypeDoc's listener, which opens the chosen result and forgets the choice.
    field.addEventListener("keydown", openFirst, { capture: true });
    // A result on the open page only scrolls it.
    list.addEventListener("click", () => list.closest("dialog")?.close());
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
