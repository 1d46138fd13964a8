// The processor time that the page's main thread spends on a frame of 20,000 sprites.

import { test } from "node:test";
import { median, open } from "../pages.js";

const WARM_UP_FRAMES = 60;
const FRAMES = 20;
const TURNS = 5;

/**
 * @param {import("puppeteer-core").Page} page
 * @param {number} count
 * @returns {Promise<void>}
 */
function runFrames(page, count) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/**
 * @param {import("puppeteer-core").Page} page
 * @returns {Promise<{cpu: number, wall: number}>} Milliseconds a frame.
 */
async function measure(page) {
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const secondsBusy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await runFrames(page, WARM_UP_FRAMES);
  const started = performance.now();
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const before = await secondsBusy();
    await runFrames(page, FRAMES);
    times.push((((await secondsBusy()) - before) * 1000) / FRAMES);
  }
  await session.detach();
  return { cpu: median(times), wall: (performance.now() - started) / TURNS / FRAMES };
}

test("20,000 sprites", async (t) => {
  const peer = await open(t, "phaser.html?images=20000", null);
  const phaser = await measure(peer);
  await peer.close();

  const page = await open(t, "index.html", null);
  for (const [name, key, target] of [
    ["canvas.sprite, one at a time", "s", 3],
    ["canvas.sprites", "b", 5],
  ]) {
    await page.keyboard.press(key);
    const { cpu, wall } = await measure(page);
    const ratio = (phaser.cpu / cpu).toFixed(2);
    t.diagnostic(`${name}: ${ratio}x Phaser's speed (${cpu.toFixed(2)} and ${phaser.cpu.toFixed(2)} ms); target ${target}x`);
    t.diagnostic(`with the drawing itself, a frame takes ${wall.toFixed(0)} ms, and Phaser's ${phaser.wall.toFixed(0)}`);
  }
});
