// `cargo xtask check web` runs these in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { played, wonByTheBot } from "../../xtask/browser/played.js";
import { PHONE } from "../../xtask/browser/visit.js";

test("a key walks the hero into the next room", async (t) => {
  const world = await played(t, {}, (visit) => visit.page.keyboard.down("ArrowRight"));
  assert.equal(world.room.level, "KeepHall");
});

test("a thumb walks, and another swings the sword", async (t) => {
  const world = await played(t, { viewport: PHONE }, async ({ page }) => {
    const left = await page.touchscreen.touchStart(200, 200);
    await left.move(200, 280);
    await page.touchscreen.touchStart(PHONE.width - 40, PHONE.height - 40);
  });
  assert.ok(world.hero.body.position[1] > 150 && world.hero.swing_left > 0);
});

test("the bot wins as it does on the desktop", (t) => wonByTheBot(t, (world) => world.is_won));
