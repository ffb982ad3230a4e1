import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import { button, latest, press, textOf, useFriends } from "./friends.js";
import { expectInView } from "./in-view.js";
import { startServer } from "./server.js";

describeWithChromium("a lobby", () => {
  const { visit, open, takeSeat } = useFriends();

  it("is found on the home page, has chat, and tells of a removal and a lock", async () => {
    const { url } = await startServer();
    const { page: hidden } = await open(url, "Cy");
    const { page: ann } = await open(url, "Ann", "Trumps", "Open table");

    const bo = await visit(url);
    const fetched = [];
    bo.on("request", (request) => fetched.push(request.url()));
    const tables = bo.getByRole("list", { name: "Open tables" }).getByRole("link");
    await textOf(tables).toMatch(/Trumps: room for 5 more\s+Ann$/);
    await press(tables);
    await takeSeat(bo, "Bo");
    const games = () =>
      fetched.flatMap((url) => /(goose|trumps|battleship)-[\w-]+\.js$/.exec(url)?.[1] ?? []);
    await expect.poll(games).toEqual(["trumps"]);
    const script = await bo
      .locator("script")
      .evaluate(async ({ src }) => (await fetch(src)).text());
    expect(script).toContain("Open tables");
    expect(script).not.toMatch(/bounces back|out of cards|runs off the sea/);

    await press(button(bo, "Chat"));
    await bo.getByLabel("Your message").fill("<i>hello</i>");
    await press(button(bo, "Send"));
    await press(button(ann, "Chat 1"));
    const messages = ann.getByRole("log", { name: "Messages" });
    await textOf(messages).toBe("Bo: <i>hello</i>");
    await expectInView("chat", ann, messages, button(ann, "Send"));
    for (const page of [ann, bo]) await press(button(page, "Close"));

    await press(button(ann, "Remove Bo"));
    for (const page of [ann, bo]) await textOf(latest(page)).toContain("Bo was removed");
    await expectInView("removed", bo, bo.getByText("You were removed"), latest(bo));

    await hidden.getByRole("checkbox", { name: "Lock the room" }).click();
    await bo.goto(hidden.url());
    await bo.getByText("The room is locked").waitFor();
  });
});
