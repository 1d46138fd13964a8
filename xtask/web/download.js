// Fetching the game's files over a connection that may stall or fail, from a host that may answer wrongly.
/* global stopped */
/* exported download, downloadAny, keepTrying */

/** Both waits double with each failure, so that a slow host is heard out and a dead one is not hammered. */
const FIRST_PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 1000;
const MOST_DOUBLINGS = 5;

/** When a byte of any file last came. A file that is only queued behind others has not stalled. */
let lastArrival = 0;

/**
 * @param {number} first
 * @param {number} failures
 * @returns {number}
 */
function doubled(first, failures) {
  return first << Math.min(failures, MOST_DOUBLINGS);
}

/**
 * @param {number} patience In milliseconds.
 * @returns {{signal: AbortSignal, stop: () => void}} The signal aborts once nothing has come for that long.
 */
function watchForStall(patience) {
  const started = performance.now();
  const controller = new AbortController();
  const timer = setInterval(() => {
    if (performance.now() - Math.max(started, lastArrival) > patience) controller.abort();
  }, 1000);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}

/**
 * Fetches a file from the game's own host, whatever MIME type it is given there.
 * @param {string} file
 * @param {number} failures How often it has failed so far.
 * @param {(bytes: number, chunk: Uint8Array) => boolean | void} [progress] Told how much has come, and the latest of it.
 * It returns false to stop there.
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadAny(file, failures, progress) {
  const { signal, stop } = watchForStall(doubled(FIRST_PATIENCE_MS, failures));
  try {
    // The browser's cache may have kept the wrong answer. Asked only whether that is stale, the host would say no.
    const response = await fetch(file, { mode: "same-origin", cache: failures ? "reload" : "default", signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let bytes = 0, chunk; (chunk = (await reader.read()).value);) {
      lastArrival = performance.now();
      chunks.push(chunk);
      if (progress?.((bytes += chunk.length), chunk) === false) await reader.cancel();
    }
    const contents = new Blob(chunks);
    // Such as a hotel's login, or a host's own "not found".
    if (/^\s*</.test(await contents.slice(0, 64).text())) throw new Error("the server answered with a web page");
    return await contents.arrayBuffer();
  } catch (cause) {
    throw new Error(`${file}: ${signal.aborted ? "the download stalled" : cause.message}`, { cause });
  } finally {
    stop();
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {number} The low half of their 64-bit FNV-1a hash.
 */
function checksum(bytes) {
  let hash = 0x84222325;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x1b3);
  return hash >>> 0;
}

/**
 * Fetches one of the build's files, whose names end in their checksums.
 * @type {typeof downloadAny}
 */
async function download(file, failures, progress) {
  const contents = await downloadAny(file, failures, progress);
  const expected = parseInt(file.split(".")[0].slice(-8), 16);
  if (checksum(new Uint8Array(contents)) !== expected) throw new Error(`${file}: it came damaged`);
  return contents;
}

/**
 * @param {number} milliseconds It ends sooner if the connection comes back.
 * @returns {Promise<void>}
 */
function waitToRetry(milliseconds) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Repeats `attempt` until it works. If the game stops first, the promise never settles.
 * @template T
 * @param {(failures: number) => Promise<T>} attempt
 * @param {(error: Error, earlierFailures: number) => void} complain
 * @returns {Promise<T>}
 */
async function keepTrying(attempt, complain) {
  for (let failures = 0; !stopped; failures++) {
    try {
      return await attempt(failures);
    } catch (error) {
      complain(error, failures);
      await waitToRetry(doubled(FIRST_RETRY_MS, failures));
    }
  }
  return new Promise(() => {});
}
