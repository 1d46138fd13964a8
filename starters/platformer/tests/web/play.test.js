// `cargo xtask check web` runs these in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { played, wonByTheBot } from "../../xtask/browser/played.js";
import { PHONE } from "../../xtask/browser/visit.js";

test("a key runs the fox through the first gems", async (t) => {
  const world = await played(t, {}, (visit) => visit.page.keyboard.down("ArrowRight"));
  assert.equal(world.gems_taken, 3);
});

test("so does a thumb, and another jumps", async (t) => {
  const bottom = PHONE.height - 40;
  const world = await played(t, { viewport: PHONE }, async (visit) => {
    await visit.page.touchscreen.touchStart(PHONE.width - 40, bottom);
    await visit.frames(10);
    await visit.page.touchscreen.touchStart(120, bottom);
  });
  assert.ok(world.gems_taken > 0 && world.hero.is_jumping);
});

test("the bot wins as it does on the desktop", (t) => wonByTheBot(t, (world) => world.has_finished, { level: "Fort" }));
