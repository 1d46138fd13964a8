// `cargo xtask dev` on the game in GAME_FOLDER, in a window and in Chromium, behind one set of calls.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { browser } from "../../../xtask/browser/chromium.js";

const SCREEN = [320, 180];
/** The first build may have to compile everything, and any may have to wait for another gate's. */
export const PATIENCE_MS = 400_000;

/**
 * @typedef {object} Stage
 * @property {(start: string) => Promise<string>} says Waits for a line that begins so.
 * @property {string[]} said Every line so far.
 * @property {() => Promise<(x: number, y: number) => number>} look Takes a screenshot, and gives its colour at a place in the game.
 * @property {(key: string, isDown: boolean) => Promise<unknown>} key
 * @property {(from: number[], to: number[]) => Promise<unknown>} drag
 * @property {string} [address]
 */

/**
 * @param {import("node:test").TestContext} test
 * @param {string[]} flags
 * @param {Record<string, string>} [variables]
 * @returns {Pick<Stage, "says" | "said">}
 */
function startDev(test, flags, variables = {}) {
  const env = { ...process.env, LP_NUM_THREADS: "0", ...variables };
  const dev = spawn(process.env.GAME_XTASK, ["dev", "--scene", "play", ...flags], { cwd: process.env.GAME_FOLDER, env, detached: true });
  // A hook that fails skips the later ones, and an open display would keep Node.js running.
  test.after(() => dev.pid && dev.exitCode === null && process.kill(-dev.pid, "SIGKILL"));
  const said = [];
  for (const stream of [dev.stdout, dev.stderr]) createInterface(stream).on("line", (line) => said.push(line));
  let heard = 0;
  const says = async (start) => {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline && dev.exitCode === null; await sleep(10)) {
      while (heard < said.length) if (said[heard++].startsWith(start)) return said[heard - 1];
    }
    throw new Error(`it never said ${start}:\n${said.join("\n")}`);
  };
  return { says, said };
}

/**
 * @param {import("node:test").TestContext} test
 * @returns {Promise<Stage>}
 */
export async function inAWindow(test) {
  const folder = mkdtempSync(join(tmpdir(), "live-"));
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "700x400x24", "-fbdir", folder]);
  const DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
  const dev = startDev(test, [], { DISPLAY });
  test.after(() => server.kill());
  test.after(() => rmSync(folder, { recursive: true }));

  const xdotool = (...words) => String(execFileSync("xdotool", words.map(String), { env: { ...process.env, DISPLAY }, stdio: "pipe" }));
  // With no window manager, each new window must be given the focus.
  const findWindow = async () => {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
      try {
        const id = xdotool("search", "--onlyvisible", "--name", "Live").trim();
        xdotool("windowfocus", id);
        const [left, top, width] = xdotool("getwindowgeometry", id).match(/(\d+),(\d+)[^]*?(\d+)x/).slice(1).map(Number);
        return (x, y) => [left + (x * width) / SCREEN[0], top + (y * width) / SCREEN[0]].map(Math.floor);
      } catch (error) {
        if (Date.now() > deadline) throw new Error(`no window opened:\n${dev.said.join("\n")}`, { cause: error });
      }
    }
  };
  const look = async () => {
    const onScreen = await findWindow();
    // An XWD file: a header, a table of colours, and the pixels.
    const file = readFileSync(join(folder, "Xvfb_screen0"));
    const [pixels, rowBytes] = [file.readUInt32BE(0) + file.readUInt32BE(76) * 12, file.readUInt32BE(48)];
    return (x, y) => {
      const [column, row] = onScreen(x + 0.5, y + 0.5);
      return file.readUIntLE(pixels + row * rowBytes + column * 4, 3);
    };
  };
  const drag = async (from, to) => {
    const onScreen = await findWindow();
    xdotool("mousemove", ...onScreen(...from), "mousedown", 1, "sleep", 0.1, "mousemove", ...onScreen(...to), "sleep", 0.1, "mouseup", 1);
  };
  return { ...dev, look, drag, key: async (key, isDown) => xdotool(isDown ? "keydown" : "keyup", key.replace("Arrow", "")) };
}

/**
 * @param {import("node:test").TestContext} test
 * @returns {Promise<Stage>}
 */
export async function inChromium(test) {
  const dev = startDev(test, ["--web"]);
  const [address] = (await dev.says("Playing at")).match(/http\S+/);
  const [page, reader] = [await browser.newPage(), await browser.newPage()];
  test.after(() => Promise.all([page.close(), reader.close()]));
  page.on("console", (message) => dev.said.push(message.text()));
  await page.setViewport({ width: SCREEN[0], height: SCREEN[1] });
  await page.bringToFront();
  await page.goto(address);

  const session = await page.createCDPSession();
  const look = async () => {
    // While the page is being replaced it fails, or never answers. Puppeteer's own would hold up all later ones.
    const { data: png } = await session.send("Page.captureScreenshot", {}, { timeout: 5000 }).catch(() => ({}));
    if (!png) return () => -1;
    const rgba = await reader.evaluate(async (file) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height).data.join();
    }, png);
    const bytes = Buffer.from(rgba.split(",").map(Number));
    return (x, y) => bytes.readUIntBE((y * SCREEN[0] + x) * 4, 3);
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  };
  return { ...dev, address, look, drag, key: (key, isDown) => page.keyboard[isDown ? "down" : "up"](key) };
}
