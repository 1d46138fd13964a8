import assert from "node:assert/strict";
import { test } from "node:test";
import { until, Visit } from "../../xtask/browser/visit.js";

const KEY = `${process.env.GAME_ID}/save`;
const BOT = "drive&bot&seed=1";

/** @type {(visit: Visit) => Promise<Record<string, string>>} */
const stored = (visit) => visit.run(() => ({ ...localStorage }));

test("the save survives a reload and a new upload, and leaves other games' keys alone", async (t) => {
  const first = await Visit.open(t, { query: BOT });
  await first.run(() => Object.assign(localStorage, { save: "theirs", "other.game/save": "theirs" }));
  await first.send({ advance: 30 });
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
    assert.equal(await until(() => later.printed[0]), before[KEY]);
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
  const visit = await Visit.open(t, { query: BOT, before });
  await visit.send({ advance: 0.1 }, { advance: 0.1 });
  await visit.hears(/Saving failed/);
  assert.ok((await visit.send({ advance: 30 })).score > 0);
  await visit.complains(/in localStorage: SecurityError/);
});

test("full storage says so, and the save is stored once there is room", async (t) => {
  const visit = await Visit.open(t, { query: BOT });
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

test("a second tab never erases the first one's progress, and says that it is not saving", async (t) => {
  const first = await Visit.open(t, { query: BOT });
  const second = await Visit.open(t, { query: "drive&bot&seed=2", sameHostAs: first });
  await first.page.bringToFront();
  await first.send({ advance: 30 });
  const progress = (await stored(first))[KEY];
  await second.page.bringToFront();
  await second.until((key, text) => localStorage[key] === text, KEY, progress);
  await second.send({ advance: 30 }, { advance: 0.1 });
  await second.hears(/open somewhere else/);
  await second.complains(/another copy of the game/);
  assert.equal((await stored(second))[KEY], progress);
});

test("a damaged save is set aside whole, and its backup takes over", async (t) => {
  const damaged = '{"version":\0 ñ';
  const first = await Visit.open(t, { query: BOT });
  await first.send({ advance: 30 });
  const good = (await stored(first))[KEY];
  await first.run((key, text) => localStorage.setItem(key, text), KEY, damaged);
  const second = await Visit.open(t, { sameHostAs: first });
  await second.hears(/backup was loaded/);
  await second.complains(/it is damaged/);
  const after = await stored(second);
  assert.deepEqual([after[KEY], after[`${KEY}.bad-1`]], [good, damaged]);
});
