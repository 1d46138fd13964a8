// What holds for the web build of any game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { until, Visit } from "./visit.js";

/**
 * Runs in the page.
 * @returns {Promise<boolean>} Whether the canvas is uncovered, and more than one flat colour.
 */
async function showsAPicture() {
  await new Promise(requestAnimationFrame);
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const colours = new Set(new Uint32Array(pixels.buffer));
  return document.elementFromPoint(9, 9) === canvas && colours.size > 1;
}

test("the web build starts and draws", async (t) => {
  const visit = await Visit.open(t);
  await visit.until(showsAPicture).catch((cause) => {
    throw new Error("the first scene stayed blank: run `cargo xtask web --serve` and read the console", { cause });
  });
});

test("a run ends on the same hash as on the desktop", async (t) => {
  const flags = ["headless", "bot", "seed=1", "steps=600"];
  const output = execFileSync(
    process.env.GAME_NATIVE,
    flags.map((flag) => `--${flag}`),
    { encoding: "utf8" },
  );
  const desktop = JSON.parse(output.trim().split("\n").at(-1));
  const visit = await Visit.open(t, { query: flags.join("&"), scene: null });
  const web = JSON.parse(await until(() => visit.printed.find((line) => line.includes('"hash"'))));
  assert.equal(
    web.hash,
    desktop.hash,
    "the rules give another result on the web, so replays will not travel: " +
      "use libm for maths, and u32 or u64 for a usize that may wrap or be huge",
  );
});
