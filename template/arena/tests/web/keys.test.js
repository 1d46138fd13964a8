import assert from "node:assert/strict";
import { test } from "node:test";
import { Visit } from "../../../../xtask/browser/visit.js";

/**
 * Presses the key at a place, on a keyboard where it types `key`.
 * @type {(visit: Visit, code: string, key: string) => Promise<void>}
 */
async function pressAt(visit, code, key) {
  const session = await visit.page.createCDPSession();
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  await visit.frames();
}

/** @type {(visit: Visit) => Promise<void>} */
async function askToRebind(visit) {
  await visit.scene("controls");
  // A second Enter so soon would be taken for a slip.
  await visit.frames(40);
  await visit.press("Enter");
  await visit.scene("rebind");
}

/** @type {(t: import("node:test").TestContext, before?: () => void) => Promise<Visit>} */
async function atTheFirstControl(t, before) {
  const visit = await Visit.open(t, { query: "scene=controls", before });
  await visit.focusRow("Move");
  return visit;
}

test("a text field takes the player's own layout", async (t) => {
  const visit = await Visit.open(t);
  await visit.focusRow("Name");
  await visit.page.keyboard.type("DAD '/");
  await pressAt(visit, "KeyW", "z");
  await pressAt(visit, "Digit2", "é");
  await visit.hears(/^Name DAD '\/zé$/m);
});

test("the slash, the quote and the backquote can be bound, each under its own name", async (t) => {
  const visit = await atTheFirstControl(t);
  for (const [key, cap] of Object.entries({ Slash: "/", Quote: "'", Backquote: "`" })) {
    await askToRebind(visit);
    await visit.press(key);
    await visit.hears(new RegExp(`^Move: Up ${cap}( |$)`, "m"));
  }
});

test("keys are named as on the player's keyboard", async (t) => {
  const azerty = () => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]));
  const visit = await atTheFirstControl(t, azerty);
  assert.match(await visit.focusRow("Move"), / Z\b/);
  await askToRebind(visit);
  await pressAt(visit, "Semicolon", "m");
  await visit.hears(/^Move.* M\b/m);
});

test("Ctrl is refused, with the reason", async (t) => {
  const visit = await atTheFirstControl(t);
  await askToRebind(visit);
  await visit.press("ControlLeft");
  await visit.hears(/browser/);
  assert.equal(await visit.scene(), "rebind");
});

test("a paste gives a text field what it can take", async (t) => {
  const visit = await Visit.open(t);
  await visit.focusRow("Name");
  await visit.run(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Zo\bë\t漢\nthe Great");
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await visit.hears(/^Name Zoëthe G$/m);
});
