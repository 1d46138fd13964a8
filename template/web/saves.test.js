import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { browser, until, Visit } from "../../xtask/browser/visit.js";

const KEY = `${process.env.GAME_ID}/save`;
const PLAY = "drive&scene=play";
const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15";

/** @type {(visit: Visit) => Promise<Record<string, string>>} */
const stored = (visit) => visit.run(() => ({ ...localStorage }));

/**
 * Digs along the whole tunnel and back, which finds a coin. It takes six seconds of the run.
 * @type {(visit: Visit) => Promise<object>}
 */
const dig = (visit) =>
  visit.send(
    { press: "dig" },
    ...["left", "right"].flatMap((way) => [{ press: way }, { advance: 3 }, { release: way }]),
    { release: "dig" },
  );

/** @type {(visit: Visit) => Promise<number>} */
const storedCoins = async (visit) => JSON.parse((await stored(visit))[KEY]).coins;

test("the save survives a reload and a new upload, and leaves other games' keys alone", async (t) => {
  const first = await Visit.open(t, { query: PLAY });
  await first.run(() => Object.assign(localStorage, { save: "theirs", "other.game/save": "theirs" }));
  await dig(first);
  const before = await stored(first);
  assert.deepEqual([before.save, before["other.game/save"]], ["theirs", "theirs"]);
  assert.deepEqual(
    Object.keys(before)
      .filter((key) => !key.startsWith(`${process.env.GAME_ID}/`))
      .sort(),
    ["other.game/save", "save"],
  );
  await first.close();

  for (const upload of [1, 2]) {
    const later = await Visit.open(t, { sameHostAs: first, upload, query: "export-save", scene: null });
    assert.deepEqual(JSON.parse(await until(() => later.printed[0])), JSON.parse(before[KEY]));
    assert.deepEqual(await stored(later), before);
  }
});

test("blocked storage says so, and the game plays on", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const visit = await Visit.open(t, { query: PLAY, before });
  await visit.send({ advance: 0.1 }, { advance: 0.1 });
  await visit.hears(/Saving failed/);
  assert.ok((await dig(visit)).score > 0);
  await visit.complains(/in localStorage: SecurityError/);
});

test("full storage says so, and the save is stored once there is room", async (t) => {
  const visit = await Visit.open(t, { query: PLAY });
  await visit.run(() => {
    localStorage.clear();
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {
        // Too much: try half.
      }
    }
  });
  await visit.send({ advance: 30 }, { advance: 0.1 });
  await visit.hears(/Saving failed/);
  await visit.run(() => localStorage.removeItem("filler"));
  await visit.send({ advance: 5 });
  assert.ok(KEY in (await stored(visit)));
  await visit.complains(/in localStorage: QuotaExceededError/);
});

test("the bot, by link, leaves the player's save alone", async (t) => {
  const player = await Visit.open(t, { query: PLAY });
  await dig(player);
  const before = await stored(player);
  await player.close();
  const bot = await Visit.open(t, { query: "drive&bot", sameHostAs: player });
  assert.ok((await bot.send({ advance: 30 })).score > 3);
  assert.deepEqual(await stored(bot), before);
});

test("a closed or reloaded tab continues at the very step", async (t) => {
  const first = await Visit.open(t, { query: PLAY });
  await dig(first);
  const closed = await first.send({ advance: 0.5 });
  const before = (await stored(first))[KEY];
  await first.close();
  // The closing tab may still be writing.
  const title = await Visit.open(t, { query: "drive", sameHostAs: first });
  await title.until((key, old) => localStorage[key] !== old, KEY, before);
  await title.close();

  const second = await Visit.open(t, { query: PLAY, sameHostAs: first });
  assert.equal((await second.send({ advance: 0 })).hash, closed.hash);
  const reloaded = await second.send({ advance: 0.5 });
  await second.run(() => {
    window.isOldPage = true;
    location.reload();
  });
  await until(() => second.run(() => !window.isOldPage).catch(() => false));
  await second.scene("play");
  assert.equal((await second.send({ advance: 0 })).hash, reloaded.hash);
});

test("a tab takes up what another tab has played", async (t) => {
  const first = await Visit.open(t, { scene: "title" });
  const second = await Visit.open(t, { query: PLAY, sameHostAs: first });
  await dig(second);
  await second.close();
  await first.page.bringToFront();
  await first.hears(/from another window has been loaded/);
  await first.hears(/Continue/);
});

test("the save is downloaded and loaded again from the settings, and another file is refused", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "web-gate-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  const player = await Visit.open(t, { query: PLAY });
  const { score } = await dig(player);
  await player.close();

  const from = await Visit.open(t, { query: "scene=saved_progress", sameHostAs: player });
  await from.focusRow("Download");
  await from.press("Enter");
  const file = join(folder, "fixture-save.json");
  await until(() => existsSync(file));
  await from.close();

  const to = await Visit.open(t, { query: "scene=saved_progress", unframed: true });
  const pick = async (path) => {
    const chooser = to.page.waitForFileChooser();
    // Puppeteer is ready for the chooser only once the browser has answered it.
    await to.frames();
    await to.press("Enter");
    await (await chooser).accept([path]);
  };
  await to.focusRow("Load");
  writeFileSync(join(folder, "other.json"), '{"version":1,"muted":true}');
  await pick(join(folder, "other.json"));
  await to.hears(/not a save/);
  await to.complains(/not a save of this game/);
  await pick(file);
  await to.scene("confirm");
  await to.focusRow("Yes");
  await to.press("Enter");
  await to.hears(/has been loaded/);
  assert.equal(await storedCoins(to), score);
});

test("WebKit in another site's frame is told once that it forgets, and nobody else is", async (t) => {
  const prepare = (page) => page.setUserAgent({ userAgent: SAFARI });
  const isTold = async (options) => {
    const visit = await Visit.open(t, options);
    await visit.frames();
    return { visit, told: (await visit.spoken()).join().includes("forgets your progress") };
  };
  const first = await isTold({ prepare });
  const others = [{ prepare, sameHostAs: first.visit }, { prepare, unframed: true }, {}];
  assert.ok(first.told);
  for (const options of others) assert.ok(!(await isTold(options)).told, Object.keys(options).join());
});

test("a damaged save is set aside whole, and its backup takes over", async (t) => {
  const damaged = '{"version":\0 ñ';
  const first = await Visit.open(t, { query: PLAY });
  await dig(first);
  const good = (await stored(first))[KEY];
  await first.run((key, text) => localStorage.setItem(key, text), KEY, damaged);
  const second = await Visit.open(t, { sameHostAs: first });
  await second.hears(/backup was loaded/);
  await second.complains(/it is damaged/);
  const after = await stored(second);
  assert.deepEqual([JSON.parse(after[KEY]), after[`${KEY}.bad-1`]], [JSON.parse(good), damaged]);
});

test("a link with a trial's flags plays on a copy, and costs the player nothing", async (t) => {
  const player = await Visit.open(t, { query: PLAY });
  await dig(player);
  await player.reload();
  const before = await stored(player);
  const { step } = await player.send({ advance: 0 });
  assert.ok(step > 300);
  await player.close();

  for (const flag of ["seed=1", "bot", "date=2027-01-31", 'start={"seed":4}']) {
    const link = await Visit.open(t, { sameHostAs: player, query: `${PLAY}&${encodeURI(flag)}` });
    await dig(link);
    await link.reload();
    assert.deepEqual(await stored(link), before, flag);
    await link.close();
  }
  const timed = await Visit.open(t, { sameHostAs: player, query: "scene=play&steps=120" });
  assert.equal(JSON.parse(await until(() => timed.printed[0])).step, step + 120);
  assert.deepEqual(await stored(timed), before);
});

test("a save that changes all the time is written twice a second", async (t) => {
  const before = () => {
    // The seed comes from the time, as `seed` in a link would make this a trial run.
    Date.now = () => 1e12;
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...entry) {
      window.writes++;
      setItem.apply(this, entry);
    };
  };
  const visit = await Visit.open(t, { query: PLAY, before });
  const walk = (way) => [{ press: way }, ...Array(150).fill({ advance: 1 / 60 }), { release: way }];
  const { score } = await visit.send({ press: "dig" }, ...["left", "right", "left", "right"].flatMap(walk));
  const writes = await visit.run(() => window.writes);
  assert.ok(score > 2 && writes > 10 && writes <= 22, `${writes} writes for ${score} coins in ten seconds`);
});
