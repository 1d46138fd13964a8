// The desktop build in a window, on a display of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { until } from "../../../xtask/browser/chromium.js";
import { newFile } from "../server/server.js";

/**
 * @typedef {object} Desktop
 * @property {(...words: string[]) => void} xdotool
 * @property {() => object[]} log Its telemetry so far.
 * @property {() => string | undefined} scene
 */

/**
 * @param {import("node:test").TestContext} test
 * @param {string[]} flags
 * @param {Record<string, string>} [variables]
 * @returns {Promise<Desktop>}
 */
export async function openDesktop(test, flags, variables = {}) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x600x24"]);
  const DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
  const env = { ...process.env, DISPLAY, LP_NUM_THREADS: "0", ...variables };
  const file = newFile();
  const game = spawn(process.env.GAME_NATIVE, ["--data-dir", newFile(), "--log", file, "--lang", "en", ...flags], { env, stdio: "ignore" });
  test.after(() => game.kill("SIGKILL"));
  test.after(() => display.kill());

  const xdotool = (...words) => void execFileSync("xdotool", words, { env });
  const log = () => (existsSync(file) ? String(readFileSync(file)).split("\n").slice(0, -1).map(JSON.parse) : []);
  const scene = () => log().findLast(({ event }) => event === "scene")?.props.name;
  await until(scene);
  // There is no window manager to give it the focus.
  xdotool("search", "--sync", "--onlyvisible", "--name", ".", "windowfocus", "--sync");
  return { xdotool, log, scene };
}
