// What the server keeps and gives back, and what its owner can do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { chore, newFile, run, Server } from "./server.js";

const DAY_MS = 86_400_000;

test("it stores the score that it finds, and ranks the best first", async (t) => {
  const server = await Server.start(t);
  const runs = [run(1), run(2, { steps: 1800 }), run(3, { steps: 1200 })];
  const answers = [];
  for (const { replay } of runs) answers.push(await server.post(replay, { score: 1_000_000 }));
  assert.deepEqual(
    answers.map(({ status, body }) => [status, body.board, body.rank, body.score]),
    [1, 1, 2].map((rank, index) => [201, "all", rank, runs[index].score]),
  );
  assert.deepEqual((await server.entries()).map(({ id, rank }) => [id, rank]), [[2, 1], [3, 2], [1, 3]]);
  assert.equal((await server.ask("/entries/1")).body.rank, 3);

  const file = newFile();
  writeFileSync(file, JSON.stringify((await server.ask("/entries/2/replay")).body));
  assert.equal(JSON.parse(execFileSync(process.env.GAME_NATIVE, ["--headless", "--replay", file])).score, runs[1].score);
});

test("a day's seed goes to that day's board, while the day is open", async (t) => {
  const server = await Server.start(t);
  const today = Math.floor(Date.now() / DAY_MS);
  const day = new Date(today * DAY_MS).toISOString().slice(0, 10);
  await server.post(run(today).replay);
  const { body } = await server.ask("/entries/1");
  assert.deepEqual([body.board, body.day], ["daily", day]);
  for (const other of [today - 9, today + 9]) assert.equal((await server.post(run(other).replay)).body.board, "all");
  assert.deepEqual(await server.entries(`daily?day=${day}`), [body]);
  assert.deepEqual(await server.entries("daily?day=2020-01-01"), []);
  assert.equal((await server.ask("/boards/daily?day=monday")).status, 400);
});

test("a name comes back as the text that it was, and no address is kept", async (t) => {
  const server = await Server.start(t);
  const names = ["'); DROP TABLE entries; --", '<img src=x onerror="1">', "Жук 明 $(x)"];
  for (const [seed, name] of names.entries()) await server.post(run(seed).replay, { name, client: "192.0.2.77" });
  const { body, headers } = await server.ask("/boards/all");
  assert.deepEqual(body.entries.map(({ name }) => name).sort(), names.sort());
  assert.deepEqual([headers.get("content-type"), headers.get("x-content-type-options")], ["application/json", "nosniff"]);
  const stored = [server.data, `${server.data}-wal`].map((file) => readFileSync(file, "latin1")).join() + server.log;
  assert.ok(stored.includes("DROP TABLE entries; --") && !/192\.0\.2\.77|127\.0\.0\.1/.test(stored));
});

test("only the owner can remove an entry, and it stays removed", async (t) => {
  const server = await Server.start(t);
  const runs = [run(1, { steps: 1800 }), run(2)];
  for (const { replay } of runs) await server.post(replay);
  for (const method of ["DELETE", "PUT", "POST"]) assert.equal((await server.ask("/entries/1", { method })).status, 404);
  assert.equal((await server.entries()).length, 2);

  assert.match(chore("--data", server.data, "--remove", 1), /Removed "Ann"/);
  assert.deepEqual((await server.entries()).map(({ id, rank }) => [id, rank]), [[2, 1]]);
  assert.equal((await server.ask("/entries/2")).body.rank, 1);
  assert.equal((await server.ask("/entries/1/replay")).status, 404);
  assert.equal((await server.post(runs[0].replay, { name: "Again" })).body.cause, "copy");
  assert.throws(() => chore("--data", server.data, "--remove", 1), /there is no entry 1/);
});

test("only a better run with an entry's secret takes its place", async (t) => {
  const server = await Server.start(t);
  const { id, secret } = (await server.post(run(1, { steps: 1200 }).replay)).body;
  const isThere = async () => (await server.ask(`/entries/${id}`)).status === 200;
  assert.ok(!JSON.stringify([await server.entries(), await server.ask(`/entries/${id}`)]).includes(secret));
  for (const [seed, steps, claimed] of [[2, 2400, ""], [3, 300, secret], [Math.floor(Date.now() / DAY_MS), 2400, secret]]) {
    const { status } = await server.post(run(seed, { steps }).replay, { replaces: { id, secret: claimed } });
    assert.ok(status === 201 && (await isThere()));
  }
  await server.post(run(4, { steps: 2400 }).replay, { replaces: { id, secret } });
  assert.ok(!(await isThere()));
  assert.deepEqual((await server.entries()).map(({ rank }) => rank), [1, 2, 3]);
  assert.equal((await server.ask("/entries/3")).body.rank, 3);
});

test("a backup of a running server serves the same boards, and replaces no file", async (t) => {
  const server = await Server.start(t);
  await server.post(run(1).replay);
  const [copy, mistyped] = [newFile(), newFile()];
  chore("--data", server.data, "--backup", copy);
  assert.throws(() => chore("--data", server.data, "--backup", copy), /is there already/);
  assert.throws(() => chore("--data", mistyped, "--backup", newFile()), /there is no file/);
  assert.ok(!existsSync(mistyped));
  const restored = await Server.start(t, { data: copy });
  assert.deepEqual([await restored.entries(), (await restored.entries()).length], [await server.entries(), 1]);
});

test("after a patch the boards are kept, and a run of the old rules is told so", async (t) => {
  const before = await Server.start(t);
  await before.post(run(1).replay);
  const [kept] = await before.entries();
  await before.kill();

  const game = process.env.GAME_PATCHED;
  const after = await Server.start(t, { data: before.data, game });
  assert.deepEqual(await after.entries(), [kept]);
  const { status, body } = await after.post(run(2).replay, { version: kept.version });
  assert.deepEqual([status, body.cause], [422, "rules"]);
  assert.match(body.error, /0\.1\.0.*0\.2\.0/);
  assert.equal((await after.post(run(2, { game }).replay)).body.version, "0.2.0");
});

test("any site's frame may ask, and may read a refusal", async (t) => {
  const server = await Server.start(t);
  for (const [path, method, status] of [["/scores", "OPTIONS", 204], ["/scores", "POST", 400], ["/boards/none", "GET", 404]]) {
    const answer = await server.ask(path, { method });
    assert.deepEqual([answer.status, answer.headers.get("access-control-allow-origin")], [status, "*"]);
  }
});
