// A score that was answered with 201 is there afterwards, whatever has happened to the server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newFile, run, Server } from "./server.js";

/** @typedef {{id: number, name: string, replay: object}} Accepted */

/** @type {(server: Server, accepted: Accepted[]) => Promise<void>} */
async function hasEach(server, accepted) {
  for (const { id, name, replay } of accepted) {
    assert.equal((await server.ask(`/entries/${id}`)).body.name, name);
    assert.deepEqual((await server.ask(`/entries/${id}/replay`)).body, replay);
  }
  assert.equal(new Set(accepted.map(({ id }) => id)).size, accepted.length);
}

test("100 kills lose no accepted score, and add none twice", async (t) => {
  const data = newFile();
  const accepted = [];
  let [unanswered, seed, cutOff] = [[], 0, 0];
  for (let kill = 0; kill < 100; kill++) {
    while (unanswered.length < 3) unanswered.push({ name: `Run ${++seed}`, replay: run(seed, { steps: 30 }).replay });
    const server = await Server.start(t, { data });
    const posts = unanswered.map(({ name, replay }) => server.post(replay, { name }).catch(() => undefined));
    // Once one is answered, the others are being checked or written.
    await Promise.race(posts);
    await sleep(kill % 4);
    await server.kill();
    const answers = await Promise.all(posts);
    for (const [index, answer] of answers.entries()) {
      if (answer) accepted.push({ ...unanswered[index], id: (answer.body.entry ?? answer.body).id });
    }
    unanswered = unanswered.filter((_, index) => !answers[index]);
    cutOff += unanswered.length;
  }
  assert.ok(accepted.length >= 100 && cutOff > 0, `${accepted.length} were accepted, and ${cutOff} cut off`);
  const server = await Server.start(t, { data });
  await hasEach(server, accepted);
  assert.equal((await server.ask(`/entries/${seed + 1}`)).status, 404);
});

test("on a full disk it says so, goes on reading, and takes scores again once there is room", async (t) => {
  const { SCORE_SERVER, GAME_NATIVE } = process.env;
  // With the signal ignored, a write past the limit fails as it does on a full disk.
  const command = ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh", "prlimit", "--fsize=200000:", SCORE_SERVER, "--game", GAME_NATIVE];
  const server = await Server.start(t, { command });
  const accepted = [];
  const post = async (seed) => {
    const { replay } = run(seed, { steps: 30 });
    const { status, body } = await server.post(replay);
    if (status === 201) accepted.push({ ...body, replay });
    return status;
  };
  let seed = 1;
  while ((await post(seed)) === 201 && seed < 50) seed++;
  assert.equal(await post(seed), 503);
  assert.ok(accepted.length > 0);
  assert.equal((await server.entries()).length, accepted.length);

  execFileSync("prlimit", [`--pid=${server.process.pid}`, "--fsize=unlimited:"]);
  assert.equal(await post(seed), 201);
  await server.kill();
  await hasEach(await Server.start(t, { data: server.data }), accepted);
});

test("with 50 clients posting and the queue full, reads are answered and nothing accepted is lost", async (t) => {
  const server = await Server.start(t);
  const replays = Array.from({ length: 50 }, (_, seed) => run(seed, { steps: 30 }).replay);
  // A body that is still arriving keeps its place in the queue.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const answered = [];
  const posts = replays.map(async (replay) => {
    const pieces = async function* () {
      yield Buffer.from('{"name":"Ann",');
      await released;
      yield Buffer.from(`"replay":${JSON.stringify(replay)}}`);
    };
    const { status, body } = await server.ask("/scores", { method: "POST", body: pieces(), duplex: "half" });
    answered.push({ ...body, status, replay });
  });
  while (answered.length < 50 - 32) assert.deepEqual(await server.entries(), []);
  assert.ok(answered.every(({ status, cause }) => status === 429 && cause === "busy"));
  release();
  await Promise.all(posts);
  const accepted = answered.filter(({ status }) => status === 201);
  assert.equal(accepted.length, 32);
  await hasEach(server, accepted);
});
