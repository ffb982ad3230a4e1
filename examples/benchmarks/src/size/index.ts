import type { Report } from "../report.js";
import { apps, bundle, limits, others } from "./bundles.js";

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

export async function run(report: Report): Promise<void> {
  for (const [name, app] of Object.entries({ ...apps, ...others })) {
    const { code, gzipped } = await bundle(app);
    const measured = `${kB(code.length)} minified, ${kB(gzipped)} gzipped`;
    if (name in others) report.figure(name, measured);
    else report.target(name, measured, `${kB(limits[name])} gzipped`, gzipped <= limits[name]);
  }
}
