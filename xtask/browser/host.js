// Hosts the build as itch.io does: under a sub-path, in a frame on another origin, in a page that can scroll.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".css": "text/css" };

const SITE = process.env.GAME_SITE;

/**
 * The unzipped build, by each file's path.
 * @type {Record<string, Buffer>}
 */
export const FILES = Object.fromEntries(
  readdirSync(SITE, { recursive: true })
    .filter((path) => statSync(join(SITE, path)).isFile())
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(SITE, path))]),
);
export const SOUNDS = /\.(wav|ogg|mp3)$/;
export const WASM = /\.wasm/;

/** @typedef {import("node:http").ServerResponse} Response */
/** @typedef {[RegExp, (response: Response, bytes: Buffer) => void]} Override How to answer for matching names. */

/**
 * @param {import("node:test").TestContext} test
 * @param {import("node:http").RequestListener} answer
 * @returns {Promise<number>} The port. A new one is a new origin, and so has empty storage.
 */
async function listen(test, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  test.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return server.address().port;
}

/**
 * @param {import("node:test").TestContext} test
 * @param {Override} [override]
 * @returns {Promise<{origin: string, framing: (url: string, allow: string) => string}>}
 */
export async function host(test, override) {
  const gamePort = await listen(test, (request, response) => {
    const name = decodeURIComponent(/^\/html\/\d+\/([^?]*)/.exec(request.url)?.[1]);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    if (override?.[0].test(name)) override[1](response, FILES[name]);
    else response.writeHead(name in FILES ? 200 : 403).end(FILES[name]);
  });
  const outerPort = await listen(test, (request, response) => {
    const { url, allow } = Object.fromEntries(new URLSearchParams(request.url.slice(1)));
    response.setHeader("Content-Type", "text/html");
    response.end(`<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <body style="margin: 0; height: 300vh"><style>html { scrollbar-width: none }</style>
      <iframe src="${url}" allow="${allow}" style="border: 0; width: 100vw; height: 100vh"></iframe>`);
  });
  return {
    origin: `http://127.0.0.1:${gamePort}`,
    framing: (url, allow) => `http://localhost:${outerPort}/?${new URLSearchParams({ url, allow })}`,
  };
}
