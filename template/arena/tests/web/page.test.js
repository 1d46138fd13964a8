import assert from "node:assert/strict";
import { test } from "node:test";
import { Visit } from "../../../../xtask/browser/visit.js";

test("a link to a route that sets up a world plays on a copy of the save", async (t) => {
  const visit = await Visit.open(t, { query: "scene=upgraded", scene: "play" });
  await visit.hears(/This is a trial run/);
});

test("a crate's script that Cargo.toml names is run", async (t) => {
  const visit = await Visit.open(t);
  assert.ok(await visit.run(() => plugins.some(({ name }) => name === "arena")));
});
