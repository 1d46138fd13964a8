// The time from asking for the page until its first scene is drawn, on a slow connection.

import { test } from "node:test";
import { median, open } from "../pages.js";

const BYTES_A_SECOND = 1_600_000 / 8;
const TURNS = 7;

for (const latency of [0, 150]) {
  test(`the title at 1.6 Mbit/s, with ${latency} ms added to each request`, async (t) => {
    const times = { "index.html": [], "phaser.html": [] };
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [path, own] of Object.entries(times)) {
        const page = await open(t, path, { download: BYTES_A_SECOND, upload: BYTES_A_SECOND, latency });
        own.push(await page.evaluate(() => window.shownAt));
        await page.close();
      }
    }
    const [game, phaser] = Object.values(times).map(median).map(Math.round);
    t.diagnostic(`${(game / phaser).toFixed(2)}x an empty Phaser game's time (${game} and ${phaser} ms); target 0.8x`);
  });
}
