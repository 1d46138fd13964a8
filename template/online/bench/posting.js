// What checking costs, and what a crowd of clients does to the server. `cargo xtask bench scores` runs it.

import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { newClient, run, Server } from "../server/server.js";

const [CLIENTS, RUNS_EACH] = [50, 10];
const STEPS_A_MINUTE = 3600;

const cleanups = [];
const server = await Server.start({ after: (work) => cleanups.push(work) });

/** @type {(work: () => Promise<unknown>) => Promise<number>} */
async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @type {(times: number[], share?: number) => number} */
const quantile = (times, share = 0.5) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

let seed = 0;
/**
 * The bot may die and begin again, which makes a shorter run.
 * @type {(minutes: number) => ReturnType<run>}
 */
function runOf(minutes) {
  for (;;) {
    const made = run(++seed, { steps: minutes * STEPS_A_MINUTE });
    if (made.replay.hashes.length === (minutes * STEPS_A_MINUTE) / 30) return made;
  }
}

/** @type {(minutes: number) => Promise<void>} */
async function checking(minutes) {
  const [posted, replayed] = [[], []];
  for (let turn = 0; turn < 21; turn++) {
    const { replay, file } = runOf(minutes);
    replayed.push(await milliseconds(() => promisify(execFile)(process.env.GAME_NATIVE, ["--replay", file, "--headless"])));
    posted.push(await milliseconds(async () => console.assert((await server.post(replay)).status === 201, "it was refused")));
  }
  const [post, replay] = [quantile(posted), quantile(replayed)];
  console.log(`posting ${minutes} min of play against replaying it: ${(post / replay).toFixed(2)}x (${post.toFixed(1)} and ${replay.toFixed(1)} ms)`);
}

/** @type {() => Promise<void>} */
async function crowd() {
  const piles = Array.from({ length: CLIENTS }, () => Array.from({ length: RUNS_EACH }, () => runOf(1).replay));
  const [accepted, reads] = [[], []];
  let [busy, isPosting] = [0, true];
  const postAll = async (pile) => {
    const client = newClient();
    for (const replay of pile) {
      let answer;
      while ((answer = await server.post(replay, { client })).status === 429) await sleep(100, busy++);
      accepted.push(answer.body.id);
    }
  };
  const posting = milliseconds(() => Promise.all(piles.map(postAll))).finally(() => (isPosting = false));
  while (isPosting) reads.push(await milliseconds(async () => (await server.entries()).length) + (await sleep(10, 0)));

  await server.kill();
  const again = await Server.start({ after: (work) => cleanups.push(work) }, { data: server.data });
  let lost = 0;
  for (const id of accepted) lost += Number((await again.ask(`/entries/${id}`)).status !== 200);
  console.log(`${CLIENTS} clients: ${accepted.length} accepted at ${((accepted.length * 1000) / (await posting)).toFixed(0)} a second, ${lost} lost after a kill, the queue full ${busy} times`);
  console.log(`meanwhile ${reads.length} reads were answered: median ${quantile(reads).toFixed(1)} ms, slowest ${Math.max(...reads).toFixed(1)} ms`);
}

try {
  await checking(1);
  await checking(3);
  await crowd();
} finally {
  for (const cleanup of cleanups) await cleanup();
}
