// What the server turns down, each with its cause. None of it gets on a board.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newClient, newFile, run, Server } from "./server.js";

const server = await Server.start({ after });
const { replay } = run(1);

/** @type {(answer: Promise<import("./server.js").Answer>, status: number, cause: string) => Promise<void>} */
async function refused(answer, status, cause) {
  const { status: given, body } = await answer;
  assert.deepEqual([given, body.cause, typeof body.error], [status, cause, "string"], JSON.stringify(body));
  assert.deepEqual(await server.entries(), []);
}

/** @type {(body: BodyInit) => Promise<import("./server.js").Answer>} */
const postBytes = (body) => server.ask("/scores", { method: "POST", body, duplex: "half" });

/** @type {(seed: number) => object} */
const withSeed = (seed) => ({ ...replay, start: { ...replay.start, seed } });

test("a forged run", async () => {
  await refused(server.post({ ...replay, inputs: [600, 8] }), 422, "hashes");
  await refused(server.post({ ...replay, end: 1 }), 422, "hashes");
  await refused(server.post(withSeed(2)), 422, "hashes");
  await refused(server.post({ ...replay, hashes: [], end: undefined }), 422, "replay");
  await refused(server.post({ ...replay, game: "com.example.other" }), 422, "replay");
});

test("a true run with a head start", async () => {
  for (const start of [{ score: 1_000_000 }, { health: 99 }, { wave: 9 }]) {
    await refused(server.post(run(1, { start }).replay), 422, "start");
  }
});

test("a cut run", async () => {
  await refused(server.post({ ...replay, inputs: replay.inputs.slice(0, 8) }), 422, "replay");
  await refused(server.post({ ...replay, cut: true }), 422, "replay");
  const body = JSON.stringify({ name: "Ann", replay });
  for (let length = 0; length < body.length; length += 97) await refused(postBytes(body.slice(0, length)), 400, "request");
});

test("an oversized body, and one that never ends", async () => {
  await refused(server.post({ ...replay, padding: " ".repeat(4 << 20) }), 413, "too_large");
  let isAnswered = false;
  const pieces = async function* () {
    // Without the pause, Node.js would never look for an answer.
    while (!isAnswered) yield await sleep(1, new Uint8Array(1 << 16));
  };
  await refused(postBytes(pieces()).finally(() => (isAnswered = true)), 413, "too_large");
  await refused(postBytes(`{"name":"Ann","replay":${"[".repeat(100_000)}${"]".repeat(100_000)}}`), 422, "replay");
});

test("an endless run", async () => {
  await refused(server.post({ ...replay, inputs: [3 * 3600 * 60, 0] }), 413, "too_large");
  await refused(server.post({ ...replay, inputs: [2 ** 32 - 1, 0, 2 ** 32 - 1, 1] }), 422, "replay");
});

test("a run that makes the rules loop, eat memory or panic", async () => {
  await Promise.all([666_001, 666_002, 666_003].map((seed) => refused(server.post(withSeed(seed)), 422, "too_costly")));
  // On a busy machine the clock's limit comes before the processor's.
  assert.match(server.log, /SIG(KILL|XCPU)|ran out of time/);
  assert.match(server.log, /memory allocation of \d+ bytes failed/);
  assert.match(server.log, /planted/);
});

test("a name that is none", async () => {
  for (const name of ["", "  ", "a".repeat(33), "a\nb", "\u202eAnn"]) await refused(server.post(replay, { name }), 400, "name");
  await refused(server.post(replay, { name: 7 }), 400, "request");
});

test("a client that posts too often, while another still may", async () => {
  const client = newClient();
  const statuses = [];
  while (statuses.at(-1) !== 429 && statuses.length < 99) statuses.push((await server.post(replay, { name: "", client })).status);
  assert.ok(statuses.length > 60 && statuses.at(-1) === 429);
  await refused(server.post(replay, { name: "" }), 400, "name");
});

test("a copy, however it is spelt", async (t) => {
  const own = await Server.start(t);
  await own.post(replay);
  const [original] = await own.entries();
  const [steps, held, ...rest] = replay.inputs;
  const reversed = (bits) => parseInt([...bits.toString(2).padStart(replay.actions.length, "0")].reverse().join(""), 2);
  for (const copy of [
    replay,
    Object.fromEntries(Object.entries(replay).reverse()),
    { ...replay, inputs: [1, held, steps - 1, held, ...rest] },
    { ...replay, actions: replay.actions.toReversed(), inputs: replay.inputs.map((it, index) => (index % 2 ? reversed(it) : it)) },
    run(1, { steps: 601 }).replay,
  ]) {
    const { status, body } = await own.post(copy, { name: "Bob" });
    assert.deepEqual([status, body.cause, body.entry], [409, "copy", original]);
  }
});

test("a copy that waits before it begins, in a world that waits too", async (t) => {
  const own = await Server.start(t);
  const statuses = [];
  for (const steps of [0, 1, 7, 45]) {
    const file = newFile();
    const input = [{ advance: steps / 60 }, { press: "fire" }, { advance: 10 }].map((message) => JSON.stringify(message)).join("\n");
    execFileSync(process.env.GAME_NATIVE, ["--headless", "--drive", "--scene", "play", "--seed", "666004", "--record", file], { input });
    statuses.push((await own.post(JSON.parse(readFileSync(file)))).status);
  }
  assert.deepEqual(statuses, [201, 409, 409, 409]);
});
