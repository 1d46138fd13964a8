// One player's visit to the hosted build, in Chromium. Run these tests with `cargo xtask check web`.

import assert from "node:assert/strict";
import { browser, until } from "./chromium.js";
import { host } from "./host.js";

/** Chromium's remarks on drawing without a graphics card. */
const SOFTWARE_RENDERING = /GL Driver Message|software WebGL/;

export const PHONE = { width: 844, height: 390, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export { browser, until };

/**
 * @typedef {object} Options
 * @property {string} [query] Start flags.
 * @property {string | null} [scene] The scene to wait for; by default, any. Null waits for none.
 * @property {string} [allow] The frame's permissions.
 * @property {boolean} [unframed] Chromium does not pass an emulated pixel ratio on to another site's frame.
 * @property {number} [upload] The number in the build's path.
 * @property {Visit} [sameHostAs] An earlier visit, whose origin and so whose storage this one shares.
 * @property {import("./host.js").Override} [override] Files to answer for differently.
 * @property {import("puppeteer-core").Viewport} [viewport] The screen.
 * @property {() => void} [before] Runs in the page before the game's scripts.
 * @property {(page: import("puppeteer-core").Page) => Promise<unknown>} [prepare] Sets the browser up.
 */

export class Visit {
  /**
   * Console errors, warnings and uncaught exceptions that no test has claimed.
   * @type {string[]}
   */
  complaints = [];
  /**
   * What the game printed.
   * @type {string[]}
   */
  printed = [];
  /**
   * Complaints that may keep coming, as a download that is tried again and again makes them.
   * @type {RegExp | undefined}
   */
  tolerated;

  /**
   * The test fails if the game's console has a complaint left at the end.
   * @param {import("node:test").TestContext} test
   * @param {Options} [options]
   * @returns {Promise<Visit>}
   */
  static async open(test, options = {}) {
    const visit = new Visit();
    const page = (visit.page = await browser.newPage());
    let complaints = [];
    test.after(async () => {
      complaints = visit.complaints.filter((text) => !visit.tolerated?.test(text));
      await visit.close();
    });
    visit.host = options.sameHostAs?.host ?? (await host(test, options.override));
    // A hook that fails skips the later ones, and an open host would keep Node.js running.
    test.after(() => assert.deepEqual(complaints, []));
    const { viewport } = options;
    if (viewport) await page.setViewport({ isLandscape: viewport.width > viewport.height, ...viewport });
    if (options.before) await page.evaluateOnNewDocument(options.before);
    await options.prepare?.(page);

    const url = `${visit.host.origin}/html/${options.upload ?? 1}/index.html?v=17&${options.query ?? ""}`;
    const earlier = browser.targets();
    await page.goto(options.unframed ? url : visit.host.framing(url, options.allow ?? "autoplay; fullscreen; gamepad"));
    const isNewFrame = (target) => target.url() === url && !earlier.includes(target);
    const frame = options.unframed ? page : await browser.waitForTarget(isNewFrame);
    await visit.#listen(await frame.createCDPSession());
    if (options.scene !== null) await visit.scene(options.scene);
    return visit;
  }

  /** @param {import("puppeteer-core").CDPSession} session */
  async #listen(session) {
    const note = (level, text) => {
      if (level === "log") this.printed.push(text);
      if (["error", "warning"].includes(level) && !SOFTWARE_RENDERING.test(text)) this.complaints.push(text);
    };
    this.session = session;
    session.on("Runtime.consoleAPICalled", ({ type, args }) => note(type, args.map(({ value }) => value).join(" ")));
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception } }) =>
      note("error", `uncaught ${exception?.description}`),
    );
    session.on("Log.entryAdded", ({ entry }) => note(entry.level, entry.text));
    // Both also deliver what came before.
    await Promise.all([session.send("Runtime.enable"), session.send("Log.enable")]);
  }

  /**
   * Runs a function in the game's frame. Puppeteer's own `evaluate` would count as the player's gesture.
   * @template T
   * @param {(...values: never[]) => T} work
   * @param {...unknown} values
   * @returns {Promise<Awaited<T>>}
   */
  async run(work, ...values) {
    const expression = `(${work})(...${JSON.stringify(values)})`;
    const answer = await this.session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  }

  /**
   * Waits until a function is truthy in the game's frame.
   * @type {Visit["run"]}
   */
  until(probe, ...values) {
    return until(
      () => this.run(probe, ...values),
      () => `${probe} with [${values}]; the console has [${this.complaints}]`,
    );
  }

  /**
   * Waits for the named scene, or for any.
   * @type {(name?: string) => Promise<string>}
   */
  scene(name) {
    return this.until((wanted) => {
      const { scene } = document.documentElement?.dataset ?? {};
      return (!wanted || scene === wanted) && scene;
    }, name ?? "");
  }

  /**
   * Lets the game take in what has just happened.
   * @type {(count?: number) => Promise<void>}
   */
  frames(count = 3) {
    return this.run(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @param {import("puppeteer-core").KeyInput} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /**
   * Sends drive messages, and gives the last answer.
   * @type {(...messages: unknown[]) => Promise<object>}
   */
  send(...messages) {
    return this.run(async (all) => (await Promise.all(all.map(window.game.send))).at(-1), messages);
  }

  /**
   * The live region's lines.
   * @type {() => Promise<string[]>}
   */
  spoken() {
    return this.run(() => [...document.querySelector("[aria-live]").children].map((line) => line.textContent));
  }

  /**
   * Waits for a line in the live region.
   * @type {(words: RegExp) => Promise<boolean>}
   */
  hears(words) {
    return until(async () => words.test((await this.spoken()).join("\n")), words.toString.bind(words));
  }

  /**
   * Moves a menu's focus down to a row, and gives what was said of it.
   * @type {(label: string) => Promise<string>}
   */
  focusRow(label) {
    const focused = async () => (await this.spoken()).at(-1).split("\n").at(-1);
    return until(async () => ((await focused()).startsWith(label) ? focused() : this.press("ArrowDown")));
  }

  /**
   * Waits for a complaint, and claims all that are like it.
   * @type {(words: RegExp) => Promise<void>}
   */
  async complains(words) {
    const describe = () => `${words} among [${this.complaints}]`;
    await until(() => this.complaints.some((text) => words.test(text)), describe);
    this.complaints = this.complaints.filter((text) => !words.test(text));
  }

  /**
   * Waits for the message shown instead of the game.
   * @type {() => Promise<string>}
   */
  failure() {
    return this.until(() => document.elementFromPoint(9, 9)?.closest("[role=alert]")?.innerText);
  }

  /**
   * Opens another tab in front while `meanwhile` runs.
   * @param {() => Promise<unknown>} meanwhile
   */
  async hidden(meanwhile) {
    const other = await browser.newPage();
    await this.until(() => document.hidden);
    await meanwhile();
    await other.close();
    await this.page.bringToFront();
    await this.until(() => !document.hidden);
  }

  /** Reloads the game's frame, and waits for a scene. */
  async reload() {
    await this.run(() => {
      window.isOutgoing = true;
      location.reload();
    });
    // Nothing can be run in a frame that is between two pages.
    await until(() => this.run(() => !window.isOutgoing).catch(() => false));
    await this.scene();
  }

  async close() {
    if (!this.page.isClosed()) await this.page.close();
  }
}
