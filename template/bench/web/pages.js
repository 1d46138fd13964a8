// Opens the game's page or Phaser's, from a host that compresses text as real ones do.

import { gzipSync } from "node:zlib";
import { FILES, host } from "../../../xtask/browser/host.js";
import { browser } from "../../../xtask/browser/visit.js";

const TEXT = /\.(html|js)$/;
const GZIPPED = new Map(
  Object.entries(FILES)
    .filter(([name]) => TEXT.test(name))
    .map(([, bytes]) => [bytes, gzipSync(bytes, { level: 9 })]),
);

/** Runs in the page. The frame after the one that names a scene begins once that one is done. */
function timeFirstScene() {
  const note = () => requestAnimationFrame(() => (window.shownAt ??= performance.now()));
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-scene"] });
}

/**
 * Returns once its first scene is drawn. Nothing is cached from an earlier page.
 * @param {import("node:test").TestContext} test
 * @param {string} path
 * @param {import("puppeteer-core").NetworkConditions | null} network
 * @returns {Promise<import("puppeteer-core").Page>}
 */
export async function open(test, path, network) {
  const compress = (response, bytes) => response.setHeader("Content-Encoding", "gzip").end(GZIPPED.get(bytes));
  const { origin } = await host(test, [TEXT, compress]);
  const page = await browser.newPage();
  await page.emulateNetworkConditions(network);
  await page.evaluateOnNewDocument(timeFirstScene);
  await page.goto(`${origin}/html/1/${path}`);
  await page.waitForFunction(() => window.shownAt, { polling: 200 });
  return page;
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
