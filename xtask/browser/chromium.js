// The browser that a file's tests share, and a way to wait for it.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const PATIENCE_MS = 30_000;

export const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM,
  pipe: true,
  defaultViewport: { width: 480, height: 270 },
  args: [
    "--autoplay-policy=document-user-activation-required",
    "--disable-component-update",
    "--enable-unsafe-swiftshader",
    "--site-per-process",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ],
});
after(() => browser.close());

/**
 * Waits for a truthy value.
 * @template T
 * @param {() => T | Promise<T>} probe
 * @param {() => string} [describe]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<T>}
 */
export async function until(probe, describe = () => String(probe), patience = PATIENCE_MS) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(25)) {
    const value = await probe();
    if (value) return value;
  }
  assert.fail(`never happened: ${describe()}`);
}
