/** One `diff` block of a changeset. */
export interface UpgradeStep {
  /** The text of its `-` lines. White space in it stands for any white space. */
  readonly before: RegExp;
  /** The text of its `+` lines, but for new imports. */
  readonly after: string;
  readonly imports: readonly string[];
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export function upgradeStepsIn(markdown: string): UpgradeStep[] {
  return [...markdown.matchAll(/```diff\n([^]*?)```/g)].map(([, block]) => {
    const lines = block.split("\n").map((line) => line.trim());
    const marked = (sign: string) =>
      lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1).trim());
    const [removed, added] = [marked("-"), marked("+")];
    if (removed.length === 0) throw new Error(`This upgrade step replaces nothing:\n${block}`);
    const isNewImport = (line: string) =>
      line.startsWith("import ") && !removed[0].startsWith("import ");
    return {
      before: new RegExp(removed.join(" ").split(/\s+/).map(escaped).join("\\s*"), "g"),
      after: added.filter((line) => !isNewImport(line)).join("\n"),
      imports: added.filter(isNewImport),
    };
  });
}

/** A program as its owner would leave it after following every step that applies to it. */
export function upgrade(code: string, steps: readonly UpgradeStep[]): string {
  for (const { before, after, imports } of steps) {
    if (code.search(before) < 0) continue;
    code = [...imports, code.replace(before, () => after)].join("\n");
  }
  return code;
}
