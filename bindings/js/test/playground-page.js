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
    networkEnabled: false,
    ...OPTIONS[browser](),
  }));

after(async () => {
  server.close();
  await Promise.allSettled(Object.values(browsers).map(async (it) => (await it).close()));
});

/** The source of a call, for a page to run. */
const call = (fn, ...args) => `(${fn})(...${JSON.stringify(args)})`;

function middleOf(element) {
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** What a user can do and see. On a phone, a click is a tap. */
class Playground {
  errors = [];
  #loads = 0;
  #session;

  constructor(page, device) {
    this.page = page;
    this.isTouch = device.viewport.hasTouch;
    this.isFirefox = device === FIREFOX;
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

  /** Maps each matching element in the page. This is one message, where `$$eval` takes several. */
  onAll(selector, fn, ...args) {
    const all = call((selector) => [...document.querySelectorAll(selector)], selector);
    return this.page.evaluate(`${all}.map((it) => (${fn})(it, ...${JSON.stringify(args)}))`);
  }

  /** `onAll` for a selector that must match one element. */
  async on(selector, fn, ...args) {
    const results = await this.onAll(selector, fn, ...args);
    assert.equal(results.length, 1, selector);
    return results[0];
  }

  async waitFor(selector, pattern) {
    const matches = (selector, source) =>
      RegExp(source).test(document.querySelector(selector).textContent);
    await this.page.waitForFunction(matches, { polling: "mutation" }, selector, pattern.source);
  }

  shows = (badge) => this.waitFor("#badge", badge);
  texts = (selector) => this.onAll(selector, (it) => it.textContent);
  text = async (selector) => (await this.texts(selector)).join("");
  html = (selector) => this.on(selector, (it) => it.innerHTML);
  hash = () => this.page.evaluate(() => location.hash);
  setting = async (key) => new URLSearchParams((await this.hash()).split("?")[1]).get(key);
  counters = () => this.texts(".counters dd");

  async says(pattern) {
    assert.match(`${await this.text("#badge")}: ${await this.text("#words")}`, pattern);
  }

  /** The cells that are marked as the cause of what the page says, as "0,0 1,2". */
  async marked() {
    const cell = ({ x, y }) => [y, x].map((it) => Math.floor(it.baseVal.value / 100));
    return (await this.onAll("#board .cause", cell)).join(" ");
  }

  /** Where the middle of a cell is on the screen, with the board scrolled into view. */
  point(row, col) {
    const locate = (board, x, y) => {
      board.scrollIntoView({ block: "nearest" });
      const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
      return [Math.round(point.x), Math.round(point.y)];
    };
    return this.on("#board", locate, 100 * col + 50, 100 * row + 50);
  }

  /** Puts a finger down, moves it and lifts it. Sent at once, that is never taken for a long press. */
  async touch(...points) {
    this.#session ??= await this.page.createCDPSession();
    const send = (type, ...touchPoints) =>
      this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const events = points.map(([x, y], i) => send(i ? "touchMove" : "touchStart", { x, y }));
    await Promise.all([...events, send("touchEnd")]);
  }

  /** Does something, and waits until the page has handled the event that it causes. */
  async #causing(type, act) {
    await this.page.evaluate((type) => {
      window.handled = new Promise((done) => addEventListener(type, () => done(), { once: true }));
    }, type);
    await act();
    await this.page.evaluate(() => window.handled);
  }

  /** A tap's click comes a little after it. */
  #clickAt(point, event = "click") {
    return this.isTouch
      ? this.#causing(event, () => this.touch(point))
      : this.page.mouse.click(...point);
  }

  async clickCell(row, col) {
    await this.#clickAt(await this.point(row, col));
  }

  async click(selector) {
    // A tap on a slider makes no click.
    const event = selector === "#speed" ? "touchend" : "click";
    await this.#clickAt(await this.on(selector, middleOf), event);
  }

  /** Clicks the button that has this name. */
  async press(name) {
    const find = (name) =>
      [...document.querySelectorAll("button")].find(
        (it) => (it.ariaLabel ?? it.textContent.trim()) === name,
      );
    await this.#clickAt(await this.page.evaluate(`(${middleOf})(${call(find, name)})`));
  }

  /** Drags the mouse through cells, which may be off the board. */
  async drag(first, ...rest) {
    const { mouse } = this.page;
    await mouse.move(...(await this.point(...first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.point(...cell)));
    await mouse.up();
  }

  focus = (selector) => this.on(selector, (it) => it.focus());

  /** Chooses from a menu, and leaves the focus there as a click does. */
  async choose(label, value) {
    const selector = `select[aria-label=${label}]`;
    await this.click("h1");
    await this.focus(selector);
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

  /** Inserts text as a phone's keyboard does, with no key or paste events. */
  insert(text) {
    // Firefox's driver can only send one character at a time.
    return this.isFirefox
      ? this.page.evaluate((text) => document.execCommand("insertText", false, text), text)
      : this.page.keyboard.sendCharacter(text);
  }

  /** Replaces the text of the puzzle's field. */
  async fill(text) {
    await this.on(".wide > *", (field) => (field.focus(), field.select()));
    await this.insert(text);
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
    await this.page.evaluate(() => window.finishCopy());
    await this.#causing("paste", () => this.keys("Control+v"));
  }

  /** Steps until the badge reads as given. */
  stepTo(badge) {
    const step = (button, badge) => {
      do button.click();
      while (![badge, "Finished"].includes(document.getElementById("badge").textContent));
    };
    return this.on("#step", step, badge);
  }

  /** Plays flat out, past any solutions. */
  async playFlatOut() {
    await this.on("#speed", (slider) => (slider.value = slider.max));
    await this.on("#stops", (box) => (box.checked = false));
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
