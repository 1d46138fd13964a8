// The shop in base/examples, played through by each device alone: a conversation, three cards and a bag.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plugPads } from "../../../xtask/browser/played.js";
import { PHONE, Visit } from "../../../xtask/browser/visit.js";

const SCREEN = [320, 180];
const KEYS = { yes: "Enter", no: "Escape", up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const BUTTONS = { yes: 0, no: 1, up: 12, down: 13, left: 14, right: 15 };

/**
 * What the player does, as presses and as a place to point at.
 * @type {Record<string, [string[], number[]]>}
 */
const MOVES = {
  talk: [["yes"], [88, 152]],
  readOn: [["yes"], [160, 150]],
  skip: [["left", "yes"], [298, 117]],
  drawACard: [["yes"], [200, 58]],
  secondCard: [["right", "yes"], [160, 100]],
  goodbye: [["up", "yes"], [200, 94]],
  openTheBag: [["right", "yes"], [160, 152]],
  gear: [["up", "right"], [146, 35]],
  // A finger's first tap shows its details.
  shield: [["down", "yes"], [92, 65]],
  close: [["no"], [245, 146]],
};

/** @typedef {(visit: Visit, presses: string[], place: number[]) => Promise<unknown>} Hand */

/** @type {(visit: Visit, place: number[]) => Promise<number[]>} */
async function onThePage(visit, [x, y]) {
  const [width, height] = await visit.run(() => [innerWidth, innerHeight]);
  const scale = Math.min(width / SCREEN[0], height / SCREEN[1]);
  return [width / 2 + (x - SCREEN[0] / 2) * scale, height / 2 + (y - SCREEN[1] / 2) * scale];
}

/** @type {Record<string, [import("../../../xtask/browser/visit.js").Options, Hand]>} */
const DEVICES = {
  keys: [
    {},
    async (visit, presses) => {
      for (const press of presses) {
        await visit.page.keyboard.press(KEYS[press]);
        await visit.send({ advance: 0.1 });
      }
    },
  ],
  pad: [
    { before: plugPads },
    async (visit, presses) => {
      for (const press of presses) {
        for (const isDown of [true, false]) {
          await visit.run((bit, pressed) => (window.pads[0].buttons[bit].pressed = pressed), BUTTONS[press], isDown);
          await visit.send({ advance: 0.05 });
        }
      }
    },
  ],
  mouse: [{}, async (visit, _, place) => visit.page.mouse.click(...(await onThePage(visit, place)))],
  touch: [{ viewport: PHONE }, async (visit, _, place) => visit.page.touchscreen.tap(...(await onThePage(visit, place)))],
};

for (const [device, [options, hand]] of Object.entries(DEVICES)) {
  test(`the shop is played through by ${device} alone`, async (t) => {
    const visit = await Visit.open(t, { ...options, query: "drive&scene=shop", scene: "shop" });
    const rest = () => visit.send({ advance: 3 });
    const make = async (move) => {
      await hand(visit, ...MOVES[move]);
      return rest();
    };
    const line = ({ world }) => world.shop.talk.log.at(-1)?.key;

    await rest();
    assert.equal(line(await make("talk")), "talk.keeper.good_evening_traveller_press");
    assert.equal(line(await make("readOn")), "talk.keeper.i_have_kept_this");
    assert.equal(line(await make("skip")), "talk.wares.you_have_gold_what");
    assert.equal((await make("drawACard")).scene, "cards");
    assert.equal((await make("secondCard")).world.shop.bag.at(-1), "Shield");
    await make("readOn");
    assert.equal(line(await make("goodbye")), "talk.wares.mind_the_dragon");
    assert.equal(line(await make("readOn")), undefined);

    assert.equal((await make("openTheBag")).scene, "bag");
    await make("gear");
    if (device === "touch") assert.equal((await make("shield")).world.shop.gold, 2);
    assert.equal((await make("shield")).world.shop.gold, 4);
    assert.equal((await make("close")).scene, "shop");
  });
}
