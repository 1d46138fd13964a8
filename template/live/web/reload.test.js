// Edits each kind of file under a running game, and looks for the change in a screenshot.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";
import { until } from "../../../xtask/browser/chromium.js";
import { PATIENCE_MS, inAWindow, inChromium } from "./stages.js";

/** In the order of `template/live/game/src/scenes/play.rs`. */
const SQUARES = "tile dug otherTile sprite shader health speed post note sound line step run patches edition look".split(" ");
const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const TUNING = "assets/tuning.toml";

/** @type {(file: string) => string} */
const path = (file) => join(process.env.GAME_FOLDER, file);
/** @type {(file: string) => string} */
const read = (file) => readFileSync(path(file), "utf8");
/** @type {(file: string, old: string, now: string) => void} */
const edit = (file, old, now) => writeFileSync(path(file), read(file).replace(old, now));

/** @type {(width: number, height: number, color: number) => Buffer} */
function png(width, height, color) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return [number(data.length), body, number(crc32(body))];
  };
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(width * 3, number(color).subarray(1))]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.of(8, 2, 0, 0, 0)])),
    ...chunk("IDAT", deflateSync(Buffer.alloc(row.length * height, row))),
    ...chunk("IEND", Buffer.of()),
  ]);
}

/** @type {(milliseconds: number) => Buffer} */
function wav(milliseconds) {
  const samples = Buffer.alloc(milliseconds * 8 * 2, 9);
  const header = Buffer.from("524946460000000057415645666d74201000000001000100401f0000803e0000020010006461746100000000", "hex");
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** @type {(stage: import("./stages.js").Stage) => Promise<Record<string, number>>} */
async function see(stage) {
  const colorAt = await stage.look();
  const seen = Object.fromEntries(SQUARES.map((name, place) => [name, colorAt(place * 16 + 8, 8)]));
  const litAcross = (left, y) => Array.from({ length: 100 }, (_, x) => colorAt(left + x, y)).filter(Boolean).length;
  return { ...seen, hasLongWord: litAcross(200, 24) > 20, showsError: litAcross(0, 178) > 90 };
}

/** @type {(stage: import("./stages.js").Stage, wanted: object) => Promise<Record<string, number>>} */
async function shows(stage, wanted) {
  let seen;
  const isThere = async () => {
    seen = await see(stage);
    return Object.entries(wanted).every(([name, value]) => seen[name] === value);
  };
  await until(isThere, () => `${JSON.stringify(wanted)} in ${JSON.stringify(seen)}\n${stage.said.slice(-20).join("\n")}`, PATIENCE_MS);
  return seen;
}

/** @type {(stage: import("./stages.js").Stage, key: string, milliseconds?: number) => Promise<void>} */
async function press(stage, key, milliseconds = 60) {
  await stage.key(key, true);
  await sleep(milliseconds);
  await stage.key(key, false);
  await sleep(60);
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function eachKindOfFileReloads(stage) {
  await shows(stage, { tile: RED, dug: 0, sprite: RED, shader: RED, health: 30, patches: 0, hasLongWord: false });
  await press(stage, "ArrowLeft", 300);
  let before = await shows(stage, { line: "talk.hello.hi".length });
  const linesBefore = stage.said.length;
  for (const [file, change, wanted] of [
    ["sprites/square.png", png(12, 12, BLUE), { sprite: BLUE, look: BLUE }],
    ["lang/words.csv", ["word,.", "word,ЖЖЖЖЖЖЖЖЖЖЖЖ"], { hasLongWord: true }],
    ["levels/yard.tmx", ["1,1,1", "2,2,1"], { tile: GREEN, dug: 0, otherTile: RED }],
    ["levels/yard.tmx", ["2,2,1", "1,2,2"], { tile: RED, dug: 0, otherTile: GREEN }],
    ["levels/yard.tmx", ['value="7"', 'value="9"'], { post: 9 }],
    ["levels/tiles.png", png(32, 16, BLUE), { tile: BLUE, dug: 0 }],
    ["shaders/paint.glsl", ["1.0, 0.0, 0.0", "0.0, 1.0, 0.0"], { shader: GREEN }],
    ["tables/enemies.csv", ["30,square", "45,square"], { health: 45 }],
    ["tuning.toml", ["1.0", "2.0"], { speed: 200 }],
    ["data/note.txt", ["abc", "abcde"], { note: 5 }],
    ["sfx/blip.wav", wav(250), { sound: 250 }],
    ["conversations/hello.yarn", ["Hi.", "Good day."], { line: "talk.hello.good_day".length }],
  ]) {
    if (Buffer.isBuffer(change)) writeFileSync(path(`assets/${file}`), change);
    else edit(`assets/${file}`, ...change);
    await stage.says(`reloaded assets/${file}`);
    const now = await shows(stage, { ...wanted, run: before.run, showsError: false });
    assert.ok(now.step >= before.step && now.patches > 0, `${file}: ${JSON.stringify(now)}`);
    before = now;
  }
  assert.deepEqual(stage.said.slice(linesBefore).filter((line) => /Compiling|resumed/.test(line)), []);
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function aBrokenFileLeavesTheOldOne(stage) {
  for (const [file, broken] of [
    ["sprites/square.png", png(12, 12, RED).subarray(0, 50)],
    ["tables/enemies.csv", "name,health,look:sprite\nogre,4"],
    ["shaders/paint.glsl", "#version 100\nvoid main() { gl_FragColor = oops; }"],
  ]) {
    const whole = readFileSync(path(`assets/${file}`));
    writeFileSync(path(`assets/${file}`), broken);
    await shows(stage, { showsError: true, sprite: BLUE, health: 45, shader: GREEN });
    writeFileSync(path(`assets/${file}`), whole);
    await shows(stage, { showsError: false });
  }
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function aSliderWritesItsValueBack(stage) {
  await press(stage, "F1");
  await stage.drag([70, 78], [103, 78]);
  await shows(stage, { speed: 300 });
  await until(() => read(TUNING) === "# The dot.\nspeed = 3.0 # Pixels a step.\n", () => read(TUNING));

  const mended = read(TUNING);
  writeFileSync(path(TUNING), `${mended}oops =`);
  await shows(stage, { showsError: true });
  await stage.drag([70, 78], [103, 78]);
  await shows(stage, { speed: 450 });
  await until(() => stage.said.some((line) => line.includes("speed = 4.5 was not saved")));
  writeFileSync(path(TUNING), mended);
  await shows(stage, { speed: 300, showsError: false });
  await press(stage, "F1");
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function aSceneThatFailedComesBackWithItsFile(stage) {
  const { run } = await see(stage);
  edit("assets/data/note.txt", "abcde", "fail");
  await shows(stage, { note: 4 });
  await press(stage, "F4");
  await until(async () => (await see(stage)).note !== 4);
  edit("assets/data/note.txt", "fail", "abcde");
  await stage.says("resumed in play");
  await shows(stage, { note: 5, run });
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function aLoopPlaysTheSameInputUnderNewNumbers(stage) {
  const { run: start } = await see(stage);
  await press(stage, "F6");
  await press(stage, "ArrowLeft", 300);
  await sleep(600);
  const { run: end } = await see(stage);
  await press(stage, "F6");
  assert.ok(end > start);
  edit(TUNING, "3.0", "6.0");
  await shows(stage, { run: start + (end - start) * 2 });
  edit(TUNING, "6.0", "3.0");
  await shows(stage, { run: end });
  await press(stage, "F6");
}

/** @type {(stage: import("./stages.js").Stage) => Promise<void>} */
async function newKeysAndNewCodeAreCompiled(stage) {
  await sleep(1000);
  const { run } = await see(stage);
  edit("assets/tables/enemies.csv", "ogre,45", "imp,1,square\nogre,46");
  await stage.says("resumed in ");
  await shows(stage, { health: 46, run, sprite: BLUE });
  edit("src/scenes/play.rs", "EDITION: u32 = 1", "EDITION: u32 = two");
  await shows(stage, { showsError: true, edition: 1 });
  edit("assets/data/note.txt", "abcde", "ab");
  await shows(stage, { showsError: true, note: 2 });
  edit("src/scenes/play.rs", "two", "2");
  await shows(stage, { showsError: false, edition: 2, run });

  edit(TUNING, "3.0", "300.0");
  await until(() => stage.said.some((line) => line.includes("planted")));
  await sleep(500);
  edit(TUNING, "300.0", "4.0");
  await shows(stage, { speed: 400, run });
}

/** @type {(address: string) => Promise<void>} */
async function onlyThePageCanWrite(address) {
  const status = (target, method, headers, body) =>
    new Promise((resolve, reject) => {
      const sent = request(address, { path: target, method, headers }, (answer) => resolve(answer.resume().statusCode));
      sent.on("error", reject).end(body);
    });
  const [, token] = (await (await fetch(address)).text()).match(/data-build="(\w+)\./);
  const tune = (headers, tuned = ["speed", "9.0"]) => status("/dev/tuning", "POST", headers, JSON.stringify({ tuned }));
  const before = read(TUNING);
  assert.match(address, /^http:\/\/127\.0\.0\.1:/);
  assert.equal(await tune({}), 403);
  assert.equal(await tune({ "X-Token": "0".repeat(32) }), 403);
  assert.equal(await tune({ "X-Token": token, Origin: "http://example.com" }), 403);
  assert.equal(await tune({ "X-Token": token }, ["speed", "9.0\nother = 1"]), 400);
  assert.equal(await status("/", "GET", { Host: "example.com" }), 403);
  assert.equal(await status("/dev/files/../../../Cargo.toml", "GET"), 404);
  assert.equal(read(TUNING), before);
  assert.equal(await tune({ "X-Token": token }), 200);
}

for (const [name, open] of Object.entries({ "a window": inAWindow, Chromium: inChromium })) {
  test(`edits show at once in ${name}`, async (t) => {
    execFileSync("git", ["checkout", "--quiet", "."], { cwd: process.env.GAME_FOLDER });
    rmSync(join(process.env.CARGO_TARGET_DIR, "dev-saves"), { recursive: true, force: true });
    const stage = await open(t);
    for (const check of [
      eachKindOfFileReloads,
      aBrokenFileLeavesTheOldOne,
      aSliderWritesItsValueBack,
      aSceneThatFailedComesBackWithItsFile,
      aLoopPlaysTheSameInputUnderNewNumbers,
      newKeysAndNewCodeAreCompiled,
    ]) {
      await check(stage);
    }
    if (stage.address) await onlyThePageCanWrite(stage.address);
  });
}
