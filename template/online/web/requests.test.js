// The same requests from a desktop, from Chromium and from Android's Java, to mocks on loopback.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { until, Visit } from "../../../xtask/browser/visit.js";
import { newFile } from "../server/server.js";
import { openDesktop } from "./desktop.js";

const PLAIN = `http://127.0.0.1:${process.env.SCORE_PORT}`;
let [errands, report, heard] = [[], undefined, 0];

/** @type {http.RequestListener} */
async function answer(request, response) {
  heard++;
  const body = await text(request);
  response.setHeader("Access-Control-Allow-Origin", "*").setHeader("Access-Control-Allow-Headers", "content-type");
  if (request.method === "OPTIONS") return void response.end();
  const routes = {
    "/errands": () => response.end(JSON.stringify(errands)),
    "/report": () => response.end(void (report = JSON.parse(body))),
    "/echo": () => response.end(`${request.method} ${request.headers["content-type"]} ${body}`),
    "/missing": () => response.writeHead(404).end("Жук"),
    "/empty": () => response.writeHead(204).end(),
    "/moved": () => response.writeHead(302, { Location: "/empty" }).end(),
    "/downgrade": () => response.writeHead(302, { Location: `${PLAIN}/empty` }).end(),
    "/silent": () => {},
    "/stalled": () => response.write("a"),
    "/endless": () => response.on("drain", () => response.write(Buffer.alloc(1 << 16))).write(Buffer.alloc(1 << 17)),
    "/cut": () => response.writeHead(200, { "Content-Length": 9 }).write("a", () => response.destroy()),
  };
  routes[request.url]();
}

/** @type {(server: http.Server, port: number) => Promise<number>} */
async function listen(server, port) {
  after(() => server.close().closeAllConnections());
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server.address().port;
}

/** @type {() => Promise<{address: string, certificate: string}>} */
async function secureMock() {
  const [key, certificate] = [newFile(), newFile()];
  const flags = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mock -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...flags.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });
  const port = await listen(https.createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, answer), 0);
  return { address: `https://127.0.0.1:${port}`, certificate };
}

await listen(http.createServer(answer), Number(process.env.SCORE_PORT));
const [trusted, stranger] = [await secureMock(), await secureMock()];

/** @typedef {{url: string, expected: string, body?: object, seconds: number, bytes: number}} Errand */
/** @type {(url: string, expected: string, more?: object) => Errand} */
const errand = (url, expected, more) => ({ url, expected, seconds: 20, bytes: 1000, ...more });

const EVERYWHERE = [
  errand(`${PLAIN}/echo`, '200 POST application/json {"a":"Жук"}', { body: { a: "Жук" } }),
  errand(`${PLAIN}/missing`, "404 Жук", { bytes: 6 }),
  errand(`${PLAIN}/missing`, "TooLarge", { bytes: 5 }),
  errand(`${PLAIN}/moved`, "204 "),
  errand(`${PLAIN}/silent`, "TimedOut", { seconds: 1.5 }),
  errand(`${PLAIN}/stalled`, "TimedOut", { seconds: 1.5 }),
  errand(`${PLAIN}/endless`, "TooLarge"),
  errand(`${PLAIN}/cut`, "Unreachable"),
  errand(`${stranger.address}/empty`, "Unreachable"),
];

/** @type {(wanted: Errand[], startTheGame: () => Promise<unknown>) => Promise<void>} */
async function runsErrands(wanted, startTheGame) {
  [errands, report] = [wanted, undefined];
  await startTheGame();
  const { answers, frames } = await until(() => report);
  assert.deepEqual(answers, wanted.map(({ expected }) => expected));
  assert.ok(frames > 3, "the game went on drawing while it waited");
}

test("on a desktop", (t) => {
  const secure = [errand(`${trusted.address}/missing`, "404 Жук"), errand(`${trusted.address}/downgrade`, "Unreachable")];
  return runsErrands([...EVERYWHERE, ...secure], () => openDesktop(t, ["--scene", "errands"], { SSL_CERT_FILE: trusted.certificate }));
});

test("in Chromium", (t) =>
  runsErrands(EVERYWHERE, async () => {
    const visit = await Visit.open(t, { query: "scene=errands", scene: "errands" });
    visit.tolerated = /Failed to load resource/;
  }));

test("by Android's class, on a desktop's Java", async () => {
  const classes = newFile();
  execFileSync("javac", ["-d", classes, "xtask/android/online/Requests.java", "template/online/web/Errands.java"]);
  const words = ({ url, body, seconds, bytes }) => [url, encodeURIComponent(JSON.stringify(body) ?? ""), seconds * 1000, bytes];
  const { stdout } = await promisify(execFile)("java", ["-cp", classes, "Errands", ...EVERYWHERE.flatMap(words).map(String)]);
  assert.deepEqual(stdout.split("\n").slice(0, -1), EVERYWHERE.map(({ expected }) => expected));
});

test("a bot and a script ask nobody", async (t) => {
  const before = heard;
  const desktops = [["--bot"], ["--steps", "1000000"]].map((flags) => openDesktop(t, ["--scene", "errands", ...flags]));
  for (const desktop of await Promise.all(desktops)) await until(() => desktop.log().some(({ event }) => event === "Offline"));
  assert.equal(heard, before);
});
