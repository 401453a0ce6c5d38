// Drives the built playground in headless browsers, which are $CHROMIUM and $FIREFOX or are on the PATH.
// Nothing here waits for a fixed time. The page answers each input before the next command runs,
// except where it plays or loads, and there the tests wait for what it shows.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../scripts/serve.js";

export const TABS = ["queens", "knight", "maze", "sudoku", "ip", "cryptarithm"];

export const DESKTOP = {
  name: "desktop",
  browser: "chrome",
  viewport: { width: 1280, height: 720 },
};
export const PHONE = {
  name: "phone",
  browser: "chrome",
  viewport: { width: 320, height: 640, hasTouch: true, isMobile: true },
};
export const FIREFOX = { ...DESKTOP, name: "Firefox", browser: "firefox" };
export const EVERYWHERE = [DESKTOP, PHONE, FIREFOX];

/** It only ends a test that has already failed, so it allows for a very busy machine. */
const PATIENCE_MS = 120_000;

const find = (names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "))
    .toString()
    .trim();

const OPTIONS = {
  chrome: () => ({
    executablePath: process.env.CHROMIUM ?? find(["chromium"]),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update"].concat(
      process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    ),
  }),
  firefox: () => ({ executablePath: process.env.FIREFOX ?? find(["firefox-esr", "firefox"]) }),
};

const { server, url } = await serve(0);
const browsers = {};
const launch = (browser) =>
  (browsers[browser] ??= puppeteer.launch({
    browser,
    timeout: PATIENCE_MS,
    ...OPTIONS[browser](),
  }));

after(async () => {
  server.close();
  await Promise.allSettled(Object.values(browsers).map(async (it) => (await it).close()));
});

/** What a user can do and see. On a phone, a click is a tap. */
class Playground {
  errors = [];
  #loads = 0;

  constructor(page, device) {
    this.page = page;
    this.isTouch = device.viewport.hasTouch;
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** Loads the page afresh, as another browser would. A new query forces the load. */
  async open(hash) {
    await this.page.goto(`${url}?${++this.#loads}${hash}`);
    await this.shows(/./);
  }

  /** Changes the address of the open page, and waits until the page has seen that. */
  go(hash) {
    return this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((done) => addEventListener("hashchange", () => done(), { once: true }));
    }, hash);
  }

  async waitFor(selector, pattern) {
    const matches = (selector, source) =>
      RegExp(source).test(document.querySelector(selector).textContent);
    await this.page.waitForFunction(matches, { polling: "mutation" }, selector, pattern.source);
  }

  shows = (badge) => this.waitFor("#badge", badge);
  texts = (selector) => this.page.$$eval(selector, (all) => all.map((it) => it.textContent));
  text = async (selector) => (await this.texts(selector)).join("");
  html = (selector) => this.page.$eval(selector, (it) => it.innerHTML);
  hash = () => this.page.evaluate(() => location.hash);
  setting = async (key) => new URLSearchParams((await this.hash()).split("?")[1]).get(key);
  counters = () => this.texts(".counters dd");

  async says(pattern) {
    assert.match(`${await this.text("#badge")}: ${await this.text("#words")}`, pattern);
  }

  /** The cells that are marked as the cause of what the page says, as "0,0 1,2". */
  marked() {
    const cell = ({ x, y }) => [y, x].map((it) => Math.floor(it.baseVal.value / 100));
    return this.page.evaluate(
      `[...document.querySelectorAll("#board .cause")].map(${cell}).join(" ")`,
    );
  }

  /** Where the middle of a cell is on the screen, with the board scrolled into view. */
  point(row, col) {
    const locate = (board, x, y) => {
      board.scrollIntoView({ block: "nearest" });
      const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
      return [Math.round(point.x), Math.round(point.y)];
    };
    return this.page.$eval("#board", locate, 100 * col + 50, 100 * row + 50);
  }

  /** A tap's click comes a little after it, so this waits for the click. */
  async #clicking(act) {
    await this.page.evaluate(() => {
      window.clicked = new Promise((done) =>
        addEventListener("click", () => done(), { once: true }),
      );
    });
    await act();
    await this.page.evaluate(() => window.clicked);
  }

  async clickCell(row, col) {
    const [{ mouse, touchscreen }, at] = [this.page, await this.point(row, col)];
    await this.#clicking(() => (this.isTouch ? touchscreen.tap(...at) : mouse.click(...at)));
  }

  click(selector) {
    return this.#clicking(() => this.page[this.isTouch ? "tap" : "click"](selector));
  }

  press = (name) =>
    this.click(`xpath///button[@aria-label="${name}" or normalize-space()="${name}"]`);

  /** Drags the mouse through cells, which may be off the board. */
  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.point(...first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.point(...cell)));
    await mouse.up();
  }

  /** Chooses from a menu, and leaves the focus there as a click does. */
  async choose(label, value) {
    const selector = `select[aria-label=${label}]`;
    await this.click("h1");
    await this.page.focus(selector);
    await this.page.select(selector, value);
  }

  /** Presses keys such as "Home" or "Control+z". */
  async keys(...names) {
    const { keyboard } = this.page;
    for (const name of names) {
      const held = name.split("+");
      for (const key of held) await keyboard.down(key);
      for (const key of held.reverse()) await keyboard.up(key);
    }
  }

  /** Replaces a field's text as a phone's keyboard does, with no key or paste events. */
  async fill(text) {
    await this.page.$eval(".wide > *", (field) => (field.focus(), field.select()));
    await this.page.keyboard.sendCharacter(text);
  }

  /** Pastes through the browser's clipboard. */
  async paste(text) {
    await this.page.evaluate((value) => {
      const focused = document.activeElement;
      const source = Object.assign(document.createElement("textarea"), { value });
      document.body.append(source);
      source.focus();
      source.select();
      window.finishCopy = () => (source.remove(), focused.focus());
    }, text);
    await this.keys("Control+c");
    await this.page.evaluate(() => {
      window.finishCopy();
      window.pasted = new Promise((done) =>
        addEventListener("paste", () => done(), { once: true }),
      );
    });
    await this.keys("Control+v");
    await this.page.evaluate(() => window.pasted);
  }

  /** Steps until the badge reads as given. */
  stepTo(badge) {
    const step = (button, badge) => {
      do button.click();
      while (![badge, "Finished"].includes(document.getElementById("badge").textContent));
    };
    return this.page.$eval("#step", step, badge);
  }

  /** Plays flat out, past any solutions. */
  async playFlatOut() {
    await this.page.$eval("#speed", (slider) => (slider.value = slider.max));
    await this.page.$eval("#stops", (box) => (box.checked = false));
    await this.click("#play");
  }

  async playToEnd() {
    await this.playFlatOut();
    await this.shows(/Finished/);
  }

  async skip() {
    await this.click("#skip");
    await this.shows(/Solution/);
  }
}

async function openTab(device) {
  const page = await (await launch(device.browser)).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport(device.viewport);
  return new Playground(page, device);
}

/** A new tab costs more than most tests do, so each device keeps one. */
const tabs = {};

/** A test on a freshly loaded page of each device. It fails if the page throws or logs an error. */
export function visit(name, hash, use, devices = [DESKTOP, PHONE]) {
  for (const device of devices) {
    test(`${name} (${device.name})`, { timeout: 3 * PATIENCE_MS }, async () => {
      const playground = await (tabs[device.name] ??= openTab(device));
      playground.errors = [];
      await playground.page.bringToFront();
      await playground.open(hash);
      await use(playground);
      assert.deepEqual(playground.errors, []);
    });
  }
}
