// The processor time that the page's main thread spends on a frame of 20,000 sprites.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { median, open } from "../pages.js";

const WARM_UP_MS = 4000;
const SAMPLE_MS = 1000;
const SAMPLES_A_TURN = 5;
const TURNS = 3;

/** @typedef {{all: number, script: number, wall: number}} Frame Milliseconds. */

/** Runs in the page. Each game asks for one frame at a time. */
function countFrames() {
  const request = window.requestAnimationFrame;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    window.frameCount++;
    return request(callback);
  };
}

/**
 * @param {import("puppeteer-core").Page} page
 * @returns {Promise<Frame[]>}
 */
async function sample(page) {
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const frames = await page.evaluate(() => window.frameCount);
    const { metrics } = await session.send("Performance.getMetrics");
    return { frames, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  await page.evaluate(countFrames);
  await sleep(WARM_UP_MS);
  const samples = [];
  while (samples.length < SAMPLES_A_TURN) {
    const before = await read();
    await sleep(SAMPLE_MS);
    const after = await read();
    const aFrame = (name) => (1000 * (after[name] - before[name])) / (after.frames - before.frames);
    samples.push({ all: aFrame("TaskDuration"), script: aFrame("ScriptDuration"), wall: aFrame("Timestamp") });
  }
  return samples;
}

test("20,000 sprites", async (t) => {
  const ways = [
    { path: "phaser.html?images=20000", samples: [] },
    { path: "index.html", samples: [], key: "s", name: "canvas.sprite, one at a time", target: 3 },
    { path: "index.html", samples: [], key: "b", name: "canvas.sprites", target: 5 },
    { path: "phaser.html", samples: [] },
  ];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { path, key, samples } of ways) {
      const page = await open(t, path, null);
      if (key) await page.keyboard.press(key);
      samples.push(...(await sample(page)));
      await page.close();
    }
  }

  const [phaser, single, bulk, empty] = ways;
  const usual = (way, part) => median(way.samples.map((frame) => frame[part]));
  for (const way of [single, bulk]) {
    t.diagnostic(`${way.name}, against Phaser's images; target ${way.target}x`);
    for (const [part, label] of [
      ["all", "the whole main thread"],
      ["script", "the game's script alone"],
      ["wall", "from frame to frame, with the drawing"],
    ]) {
      const [own, peer] = [usual(way, part), usual(phaser, part)];
      t.diagnostic(`  ${label}: ${(peer / own).toFixed(2)}x (${own.toFixed(2)} and ${peer.toFixed(2)} ms)`);
    }
  }
  t.diagnostic(`an empty Phaser game takes ${usual(empty, "all").toFixed(2)} ms of the main thread`);
});
