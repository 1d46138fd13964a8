import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloaded, finalStatus, native, scratch } from "../../xtask/browser/native.js";
import { Visit } from "../../xtask/browser/visit.js";

/**
 * Records a bot's run on the desktop.
 * @type {(steps: number) => {status: object, text: string}}
 */
function record(steps) {
  const file = join(scratch, "native.replay");
  const status = native(["--bot", "--seed=9", `--steps=${steps}`, "--record", file]);
  return { status, text: readFileSync(file, "utf8") };
}

/** @type {(t: import("node:test").TestContext, text: string | Buffer, flags: string) => Promise<Visit>} */
function playBack(t, text, flags) {
  const override = [/^run\.replay$/, (response) => response.end(text)];
  return Visit.open(t, { query: `replay=run.replay&${flags}`, override, scene: null });
}

test("game.send holds the clock, and answers as the desktop does", async (t) => {
  const messages = [{ press: "right" }, { advance: 0.5 }, { release: "right" }, { advance: 0.25 }];
  const visit = await Visit.open(t, { query: "drive&scene=play&seed=7", scene: "play" });
  await visit.frames(10);
  const expected = native(
    ["--drive", "--scene=play", "--seed=7"],
    messages.map((line) => JSON.stringify(line)).join("\n"),
  );
  assert.equal(expected.frame, 45);
  assert.deepEqual(await visit.send(...messages), expected);
  await visit.send({ press: "pause" }, { advance: 0 });
  await visit.scene("pause");
});

test("a bad message gets an error, and the next one its own answer", async (t) => {
  const visit = await Visit.open(t, { query: "drive" });
  for (const bad of ["{", "", null, { press: "nothing" }, { advance: 3601 }, { press: "é".repeat(40_000) }]) {
    assert.deepEqual(Object.keys(await visit.send(bad)), ["error"]);
  }
  assert.equal((await visit.send('{"advance":0.1}')).frame, 6);
});

test("without ?drive there is no game.send", async (t) => {
  const visit = await Visit.open(t, { query: "drive=0" });
  assert.equal(await visit.run(() => typeof window.game), "undefined");
});

test("20 seeds of 10,000 steps end in the same state as on the desktop", async (t) => {
  const query = (seed) => `headless&bot&steps=10000&seed=${seed}`;
  const visit = await Visit.open(t, { query: query(1), scene: null });
  const hashes = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    if (seed > 1) await visit.run((search) => void (location.search = search), query(seed));
    const expected = native(["--bot", "--steps=10000", `--seed=${seed}`]);
    assert.deepEqual(await finalStatus(visit), expected, `seed ${seed}`);
    hashes.add(expected.hash);
  }
  assert.ok(hashes.size > 1, "the seed made no difference");
});

test("a run with slopes, lifts, shapes, rays, a crowd and paths ends as on the desktop", async (t) => {
  // The seeds whose mines have a playground.
  const query = (seed) => `headless&bot&steps=1200&seed=${seed}`;
  const visit = await Visit.open(t, { query: query(7000), scene: null });
  for (let seed = 7000; seed < 7004; seed++) {
    if (seed > 7000) await visit.run((search) => void (location.search = search), query(seed));
    const expected = native(["--bot", "--steps=1200", `--seed=${seed}`]);
    assert.match(JSON.stringify(expected), /"playground"/);
    assert.equal((await finalStatus(visit)).hash, expected.hash, `seed ${seed}`);
  }
});

test("a replay from the desktop ends on its hash, drawn or not, and leaves the save alone", async (t) => {
  for (const [steps, flags] of [
    [120, ""],
    [3000, "headless"],
  ]) {
    const { status, text } = record(steps);
    const visit = await playBack(t, text, flags);
    assert.equal((await finalStatus(visit)).hash, status.hash);
    assert.equal(await visit.run(() => localStorage.length), 0);
  }
});

test("a replay that is cut, too large or diverges says so", async (t) => {
  const { text } = record(300);
  for (const [file, words] of [
    [text.slice(0, 60), /run\.replay: not a usable replay/],
    [Buffer.alloc(17 << 20, " "), /run\.replay: .*16 MB/],
    [text.replace(/"hashes":\[\d+/, '"hashes":[1'), /run\.replay: .*diverge/],
  ]) {
    const visit = await playBack(t, file, "headless");
    assert.match(await visit.failure(), words);
    await visit.complains(words);
  }
});

test("a run recorded in the browser is downloaded, with its screenshot, and plays on the desktop", async (t) => {
  const visit = await Visit.open(t, { query: "bot&seed=3&steps=90&record=web.replay&screenshot=web.png" });
  const { hash } = await finalStatus(visit);
  const [replay, picture] = await Promise.all(["web.replay", "web.png"].map(downloaded));
  assert.equal(native(["--replay", replay]).hash, hash);
  assert.equal(readFileSync(picture).readUint32BE(16), visit.page.viewport().width);
});
