import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Visit, until } from "../../xtask/browser/visit.js";

/**
 * @param {Visit} visit
 * @param {...number} shares Of the canvas's width and height.
 * @returns {Promise<string>} "r", "g", "b", "white" or "dark".
 */
async function colourAt(visit, ...shares) {
  const [r, g, b] = await visit.run(
    ([x, y]) =>
      new Promise((resolve) => {
        // The game's own callback for this frame has run by then.
        requestAnimationFrame(() => {
          const canvas = document.querySelector("canvas");
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          copy.drawImage(canvas, -Math.floor(x * canvas.width), -Math.floor(y * canvas.height));
          resolve([...copy.getImageData(0, 0, 1, 1).data]);
        });
      }),
    shares,
  );
  const brightest = Math.max(r, g, b);
  if (brightest < 70) return "dark";
  if (Math.min(r, g, b) > brightest * 0.8) return "white";
  return ["r", "g", "b"][[r, g, b].indexOf(brightest)];
}

const WIDE = { width: 1280, height: 720 };

/**
 * @param {import("node:test").TestContext} t
 * @param {string} scene
 * @param {object} options
 * @returns {Promise<Visit>}
 */
async function open(t, scene, options = {}) {
  const visit = await Visit.open(t, { query: `scene=${scene}`, viewport: WIDE, unframed: true, ...options });
  await visit.frames();
  return visit;
}

test("the television runs on WebGL 1, and darkens the corners of a white picture", async (t) => {
  const visit = await open(t, "television");
  assert.equal(await visit.run(() => document.querySelector("canvas").getContext("webgl") !== null), true);
  assert.equal(await colourAt(visit, 0.25, 0.1), "r");
  assert.equal(await colourAt(visit, 0.8, 0.803), "white");
  assert.equal(await colourAt(visit, 0.998, 0.998), "dark");
});

test("on WebGL 1 a wall keeps each light from its far side, and from no other light", async (t) => {
  const visit = await open(t, "night");
  assert.equal(await visit.run(() => document.querySelector("canvas").getContext("webgl") !== null), true);
  const seen = [];
  for (const place of [[0.18, 0.5], [0.32, 0.5], [0.7, 0.28], [0.82, 0.28], [0.58, 0.1], [0.81, 0.83]]) {
    seen.push(await colourAt(visit, ...place));
  }
  assert.deepEqual(seen, ["r", "g", "b", "dark", "dark", "white"]);
});

test("a shader that does not compile is reported, and its sprite is drawn plainly", async (t) => {
  const visit = await open(t, "shaders");
  await visit.complains(/assets\/shaders\/broken\.glsl:5: .*no_such_name/);
  assert.equal(await colourAt(visit, 0.53, 0.45), "g");
});

test("a crowd keeps its place between plain macroquad calls", async (t) => {
  const visit = await open(t, "crowd");
  assert.equal(await colourAt(visit, 0.34, 0.02), "r");
  assert.equal(await colourAt(visit, 0.65, 0.5), "b");
  assert.notEqual(await colourAt(visit, 0.5, 0.5), "dark");
});

test("a phone is filled to its edges, and the safe area is clear of its notch", async (t) => {
  const insets = { left: 50, right: 0, top: 0, bottom: 0 };
  const prepare = async (page) => (await page.createCDPSession()).send("Emulation.setSafeAreaInsetsOverride", { insets });
  const visit = await open(t, "edges", { viewport: PHONE, prepare });
  assert.equal(await colourAt(visit, 3 / PHONE.width, 0.5), "r");
  assert.equal(await colourAt(visit, 30 / PHONE.width, 0.5), "dark");
  assert.equal(await colourAt(visit, 55 / PHONE.width, 0.5), "g");
});

test("a large picture comes after the first frame, and is asked for until it does", async (t) => {
  let isOnline = false;
  const override = [/^picture-.*\.jpg$/, (response, bytes) => response.writeHead(isOnline ? 200 : 403).end(bytes)];
  const visit = await open(t, "tower", { override });
  await visit.complains(/a picture has not arrived/);
  assert.equal(await colourAt(visit, 0.05, 0.9), "dark");
  isOnline = true;
  await until(async () => (await colourAt(visit, 0.05, 0.9)) === "g");
  assert.equal(await colourAt(visit, 0.05, 0.1), "b");
  visit.complaints = visit.complaints.filter((text) => !/403|has not arrived/.test(text));
});
