// Runs before anything is installed, so it uses Node's own modules alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { recordBuilds, removeOutdatedBuilds } from "./outdated-builds.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

// The user agent comes second, since an npm that pnpm has started keeps pnpm's.
const { npm_execpath: manager, npm_config_user_agent: agent = "" } = process.env;
export const startedByPnpm = (manager ? basename(manager) : agent).startsWith("pnpm");

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const turbo = join(root, "node_modules/turbo/bin/turbo");

/**
 * Runs a program in the root, and ends this process if it fails. It never reads standard input,
 * which belongs to the example about to start.
 * @param {string[]} command
 * @param {{ quiet?: boolean }} options `quiet` returns the output, and shows it only on failure.
 */
function run([program, ...args], { quiet = false }) {
  const output = quiet ? "pipe" : "inherit";
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", output, output],
    encoding: "utf8",
    maxBuffer: Infinity,
    // There, npx and pnpm are batch files.
    shell: process.platform === "win32" && program !== process.execPath,
  });
  if (status === 0) return stdout;
  console.error([stdout, stderr, error?.message].filter(Boolean).join("\n"));
  process.exit(status ?? 1);
}

const pnpm = startedByPnpm ? ["pnpm"] : ["npx", "--yes", packageManager];

/**
 * Installs the workspace. Those who use pnpm have done so themselves, and need no second install.
 * @param {{ quiet?: boolean }} options
 */
export function install(options = {}) {
  if (startedByPnpm && existsSync(turbo)) return;
  // Without --prod=false, NODE_ENV=production would leave out the build tools.
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  run([...pnpm, "install", ...flags], options);
}

/**
 * Installs the workspace, then runs turbo tasks.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} options
 */
export function installAndRun(args, options = {}) {
  install(options);
  const builds = buildsOf(args);
  removeOutdatedBuilds(builds);
  run([...pnpm, "exec", "turbo", "run", ...args], options);
  recordBuilds(builds);
}

/**
 * The builds that turbo would run or restore.
 * @param {string[]} args
 */
function buildsOf(args) {
  /** @type {{ tasks: { task: string, directory: string, hash: string }[] }} */
  const { tasks } = JSON.parse(
    run([process.execPath, turbo, "run", "--dry=json", ...args], { quiet: true }),
  );
  return tasks
    .filter(({ task }) => task === "build")
    .map(({ directory, hash }) => ({ folder: join(root, directory), hash }));
}
