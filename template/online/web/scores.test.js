// A run in another site's frame gets to a desktop's board, through the server that `cargo xtask scores` starts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until, Visit } from "../../../xtask/browser/visit.js";
import { Server } from "../server/server.js";
import { openDesktop } from "./desktop.js";

const { GAME_XTASK, SCORE_PORT } = process.env;
/** A screen that has just opened ignores the press that opened it for a while. */
const SETTLE_MS = 1000;
/** Where the daily board has it, on the desktop's display. */
const FIRST_ENTRY = ["320", "140"];

/** @type {(visit: Visit, label: string) => Promise<void>} */
async function choose(visit, label) {
  await sleep(SETTLE_MS);
  await visit.focusRow(label);
  await visit.press("Enter");
}

test("a run played in Chromium while the server is down is sent later, and watched on a desktop", async (t) => {
  const visit = await Visit.open(t, { query: "scene=online_scores", scene: "online_scores" });
  visit.tolerated = /ERR_CONNECTION_REFUSED/;
  await visit.page.mouse.click(2, 2);
  await visit.focusRow("Your name");
  await visit.page.keyboard.type("Ann");
  await choose(visit, "I agree");
  await visit.focusRow("Board");
  await visit.press("ArrowRight");
  await choose(visit, "Play today's run");
  await visit.scene("play");
  for (const key of ["x", "ArrowLeft", "Space", "ArrowRight"]) {
    await visit.frames(60);
    await visit.page.keyboard.down(key);
  }
  await visit.scene("game_over");
  await visit.reload();

  const server = await Server.start(t, { command: [GAME_XTASK, "scores"], port: SCORE_PORT });
  await visit.reload();
  const day = await until(async () => (await server.ask("/entries/1")).body.day);
  await visit.close();
  const entries = await server.entries(`daily?day=${day}`);
  assert.deepEqual(entries.map(({ name, score }) => [name, score > 0]), [["Ann", true]]);

  // The screen opens on the board that the last start belongs to.
  const { start, hashes } = (await server.ask("/entries/1/replay")).body;
  const desktop = await openDesktop(t, ["--scene", "online_scores", "--date", day, "--seed", String(start.seed)]);
  desktop.xdotool("sleep", "1", "type", "Bob");
  desktop.xdotool("key", "Return", "sleep", "1", "key", "Return", "mousemove", ...FIRST_ENTRY);
  let began;
  await until(() => {
    began = Date.now();
    desktop.xdotool("click", "1", "sleep", "1");
    return desktop.scene() === "watching";
  }, desktop.scene);
  await until(() => desktop.scene() === "online_scores");
  // A replay that fails a hash closes there and then.
  assert.ok(hashes.length > 4 && Date.now() - began > hashes.length * 450);
  assert.deepEqual(desktop.log().filter(({ error, context }) => error && context !== "sound"), []);
});
