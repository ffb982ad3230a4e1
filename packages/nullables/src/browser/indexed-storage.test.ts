import { describeWithChromium } from "tooling/chromium";
import { describe, expect, test } from "vitest";
import { useSite } from "../../test/page";
import { IndexedStorage } from "./index";

const QUOTA = 2 ** 17;

/** Runs in the page as well as here. A number stands for a value of that length. */
async function perform(storage, calls) {
  const writes = storage.trackWrites();
  const heard = [];
  const stop = storage.onChange((key) => heard.push(key));
  // Random up to a point, so that the browser cannot compress it to fit the quota.
  const noise = (length) =>
    Array.from({ length: 2 ** 15 }, () => Math.random().toString(36))
      .join("")
      .padEnd(length);
  const results = await Promise.all(
    calls.map(([method, ...args]) =>
      storage[method](...args.map((arg) => (typeof arg === "number" ? noise(arg) : arg))).then(
        (result) => (result?.length > 100 ? result.length : result),
        ({ name, code }) => `${name} ${code}`,
      ),
    ),
  );
  stop();
  return { results, heard, written: writes.data.map(({ key }) => key) };
}

const performInPage = (frame, calls) =>
  frame.evaluate(`(${perform})(nullables.IndexedStorage.create(), ${JSON.stringify(calls)})`);

function contract(run) {
  test("keeps, lists and removes values, in the order of the calls", async () => {
    const { results, written } = await run([
      ["set", "b", ""],
      ["set", "__proto__", "🦢"],
      ["get", "b"],
      ["keys"],
      ["remove", "b"],
      ["get", "b"],
    ]);
    expect(results).toEqual([undefined, undefined, "", ["__proto__", "b"], undefined, null]);
    expect(written).toEqual(["b", "__proto__", "b"]);
  });

  test("holds more than local storage does", async () => {
    const { results } = await run([
      ["set", "k", 6 * 2 ** 20],
      ["get", "k"],
    ]);
    expect(results[1]).toBe(6 * 2 ** 20);
  });

  test("keeps the old value when the new one does not fit", async () => {
    const calls = [
      ["set", "k", "old"],
      ["set", "k", 4 * QUOTA],
      ["get", "k"],
    ];
    const { results, written } = await run(calls, { quota: QUOTA });
    expect([results, written]).toEqual([[undefined, "WebStorageError full", "old"], ["k"]]);
  });

  test("a simulated change is stored and heard; the page's own is not heard", async () => {
    const calls = [["simulateChange", { key: "a", value: "1" }], ["set", "b", "2"], ["keys"]];
    const { results, heard, written } = await run(calls);
    expect([results[2], heard, written]).toEqual([["a", "b"], ["a"], ["b"]]);
  });

  test("without storage, it can be created and every call is unavailable", async () => {
    const calls = [["get", "a"], ["set", "a", "1"], ["remove", "a"], ["keys"]];
    const { results } = await run(calls, { failure: "unavailable" });
    expect(results).toEqual(calls.map(() => "WebStorageError unavailable"));
    expect((await run([["persist"]], { failure: "unavailable" })).results).toEqual([false]);
  });
}

describe("IndexedStorage, nulled", () => {
  test("agrees to persist, and tracks that", async () => {
    const storage = IndexedStorage.createNull();
    const answers = storage.trackPersists();
    expect([await storage.persist(), answers.data]).toEqual([true, [true]]);
  });

  contract((calls, options) => perform(IndexedStorage.createNull(options), calls));
});

describeWithChromium("IndexedStorage, in Chromium", () => {
  const site = useSite();

  contract(async (calls, { quota, failure } = {}) => {
    if (failure) return performInPage(await site.openSandboxed(), calls);
    const page = await site.open();
    if (quota) {
      const tools = await page.context().newCDPSession(page);
      const { origin } = new URL(page.url());
      await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: quota });
    }
    return performInPage(page, calls);
  });

  /** Opens the database as other code would, with no store, and holds it as `window.held`. */
  const hold = (page) =>
    page.evaluate(async () => {
      const request = indexedDB.open("nullables");
      await new Promise((resolve) => (request.onsuccess = resolve));
      window.held = request.result;
    });

  test("a database that lacks its store is repaired", async () => {
    const page = await site.open();
    await hold(page);
    await page.evaluate(() => held.close());
    const { results } = await performInPage(page, [["set", "a", "1"], ["keys"]]);
    expect(results).toEqual([undefined, ["a"]]);
  });

  test("behind another tab's blocked delete it is unavailable, and works afterwards", async () => {
    const page = await site.open();
    const other = await site.open(page);
    await hold(other);
    await other.evaluate(
      () => new Promise((resolve) => (indexedDB.deleteDatabase("nullables").onblocked = resolve)),
    );
    await page.evaluate(() => void (window.storage = nullables.IndexedStorage.create()));
    const set = (key) => page.evaluate((key) => storage.set(key, "").catch((e) => e.code), key);
    expect([await set("a"), await set("b")]).toEqual(["unavailable", "unavailable"]);
    await other.close();
    await expect.poll(() => set("c"), { timeout: 60_000 }).toBeUndefined();
    expect(await page.evaluate(() => storage.keys())).toEqual(["c"]);
  });

  test("persist gives the browser's answer", async () => {
    const page = await site.open();
    expect((await performInPage(page, [["persist"]])).results).toEqual([false]);
    const tools = await page.context().newCDPSession(page);
    const { browserContextId } = (await tools.send("Target.getTargetInfo")).targetInfo;
    const permissions = ["durableStorage"];
    await tools.send("Browser.grantPermissions", { permissions, browserContextId });
    expect((await performInPage(page, [["persist"]])).results).toEqual([true]);
  });

  test("another tab shares it, and its changes are heard", async () => {
    const page = await site.open();
    await page.evaluate(() => {
      window.heard = [];
      nullables.IndexedStorage.create().onChange((key) => heard.push(key));
    });
    await performInPage(await site.open(page), [
      ["set", "a", "1"],
      ["remove", "b"],
    ]);
    await page.waitForFunction(() => heard.length === 2);
    expect(await page.evaluate(() => heard.sort())).toEqual(["a", "b"]);
    expect((await performInPage(page, [["get", "a"]])).results).toEqual(["1"]);
  });
});
