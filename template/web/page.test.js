import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FILES, SOUNDS, WASM } from "../../xtask/browser/host.js";
import { PHONE, until, Visit } from "../../xtask/browser/visit.js";

/** Notes when the title came up. */
function timeTitle() {
  const observer = new MutationObserver(() => (window.titleTime ??= performance.now()));
  observer.observe(document, { subtree: true, attributeFilter: ["data-scene"] });
}

/**
 * @param {Visit} visit
 * @returns {Promise<boolean>} Once the canvas fills the frame, with a pixel for each of the screen's.
 */
function sharp(visit) {
  return visit.until(() => {
    const { width, height } = document.querySelector("canvas");
    const near = (pixels, points) => Math.abs(pixels - points * devicePixelRatio) <= 0.5;
    return near(width, visualViewport.width) && near(height, visualViewport.height);
  });
}

test("the title is up within the budget, from its own folder, before any sound loads", async (t) => {
  const visit = await Visit.open(t, { before: timeTitle, scene: "title" });
  await visit.until(() => performance.getEntriesByType("resource").some(({ name }) => /\.(wav|ogg)$/.test(name)));
  const fetched = await visit.run(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, startTime }) => ({ name, early: startTime < window.titleTime })),
  );
  const folder = `${visit.host.origin}/html/1/`;
  // Only what the game's own `web` folder has as it is keeps its name.
  const isHashedOrOwn = /-[0-9a-f]{8,}\.|\/vendor\/sdk\.js$/;
  for (const { name } of fetched) assert.ok(name.startsWith(folder) && isHashedOrOwn.test(name), name);
  const early = new Set(fetched.filter((file) => file.early).map(({ name }) => name.slice(folder.length)));
  assert.deepEqual(
    [...early].filter((name) => SOUNDS.test(name)),
    [],
  );
  const kb = ["index.html", ...early].reduce((sum, name) => sum + gzipSync(FILES[name]).length / 1024, 0);
  assert.ok(kb <= Number(process.env.GAME_BUDGET_KB), `${kb} KB`);
});

test("the page has the title, description and icon, and the build has its licence notices", async (t) => {
  const visit = await Visit.open(t);
  const [title, description, icon, notices] = await visit.run(() => [
    document.querySelector("title").textContent,
    document.querySelector("meta[name=description]").content,
    ...["icon", "license"].map((link) => document.querySelector(`link[rel=${link}]`).getAttribute("href")),
  ]);
  assert.deepEqual([title, description], [process.env.GAME_TITLE, process.env.GAME_DESCRIPTION]);
  assert.equal(FILES[icon].toString("latin1", 1, 4), "PNG");
  assert.match(String(FILES[notices]), /^miniquad v[^]*Permission is hereby granted/m);
});

test("the loading bar follows the download, then gives way to a picture", async (t) => {
  let finish;
  const sendHalf = (response, bytes) => {
    response.write(bytes.subarray(0, bytes.length >> 1));
    finish = () => response.end(bytes.subarray(bytes.length >> 1));
  };
  const visit = await Visit.open(t, { override: [WASM, sendHalf], scene: null });
  await visit.until(() => document.querySelector("progress").position >= 0.49);
  assert.ok(await visit.run(() => document.querySelector("progress").position < 1));
  assert.ok(await visit.run(() => document.querySelector("progress").checkVisibility()));
  (await until(() => finish))();
  await visit.scene("title");
  const [onTop, colours] = await visit.run(async () => {
    await new Promise(requestAnimationFrame);
    const pixels = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return [document.elementFromPoint(9, 9).tagName, new Set(new Uint32Array(pixels.buffer)).size];
  });
  assert.equal(onTop, "CANVAS");
  assert.ok(colours > 3, `${colours} colours`);
});

test("the canvas stays sharp through a resize, a fractional scale and a rotation", async (t) => {
  const visit = await Visit.open(t, { viewport: PHONE, unframed: true });
  for (const [width, height, deviceScaleFactor] of [
    [844, 390, 2],
    [390, 844, 2],
    [411, 333, 2.625],
    [411, 333, 1],
  ]) {
    await visit.page.setViewport({ ...PHONE, width, height, deviceScaleFactor });
    await visit.until((...wanted) => `${[innerWidth, devicePixelRatio]}` === `${wanted}`, width, deviceScaleFactor);
    await sharp(visit);
  }
});

test("the canvas stays sharp in fullscreen", async (t) => {
  const visit = await Visit.open(t, { query: "scene=settings" });
  await visit.focusRow("Fullscreen");
  await visit.press("Enter");
  await visit.until(() => Boolean(document.fullscreenElement));
  await sharp(visit);
});

test("keys work with no click, and again after a click brings the focus back", async (t) => {
  const visit = await Visit.open(t);
  await visit.press("Enter");
  await visit.scene("play");
  await visit.page.evaluate(() => window.focus());
  await visit.scene("pause");
  await visit.page.mouse.click(3, 3);
  await visit.frames();
  await visit.press("Escape");
  await visit.scene("play");
});

test("play scrolls, zooms and selects nothing", async (t) => {
  const visit = await Visit.open(t, { query: "scene=play", viewport: { ...PHONE, deviceScaleFactor: 1 } });
  const { page } = visit;
  for (const key of ["Space", "ArrowDown", "PageDown", "End"]) await visit.press(key);
  await page.mouse.click(400, 200, { count: 3 });
  await page.mouse.wheel({ deltaY: 300 });
  const fingers = [await page.touchscreen.touchStart(400, 250)];
  await fingers[0].move(400, 100);
  fingers.push(await page.touchscreen.touchStart(420, 120));
  await fingers[1].move(700, 300);
  for (const finger of fingers) await finger.end();
  await visit.frames(20);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  assert.deepEqual(await visit.run(() => [scrollY, String(getSelection())]), [0, ""]);
});
