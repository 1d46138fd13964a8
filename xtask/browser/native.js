// The desktop build, to compare the web build with.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { browser, until } from "./visit.js";

/** A folder for files that pass between the two. The browser's downloads go there. */
export const scratch = mkdtempSync(join(tmpdir(), "web-gate-"));
after(() => rmSync(scratch, { recursive: true }));
const session = await browser.target().createCDPSession();
await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: scratch });

/**
 * Runs the desktop build, and gives its last status.
 * @type {(flags: string[], input?: string) => object}
 */
export function native(flags, input) {
  const output = execFileSync(process.env.GAME_NATIVE, ["--headless", ...flags], { input, encoding: "utf8" });
  return JSON.parse(output.trim().split("\n").at(-1));
}

/**
 * Waits for a download, and gives its path.
 * @type {(name: string) => Promise<string>}
 */
export function downloaded(name) {
  const path = join(scratch, name);
  return until(() => existsSync(path) && path);
}

/** @type {(visit: import("./visit.js").Visit) => Promise<object>} */
export const finalStatus = async (visit) => JSON.parse(await until(() => visit.printed.shift()));
