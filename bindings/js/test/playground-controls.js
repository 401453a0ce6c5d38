// The playground's controls do what its manual says.
import assert from "node:assert/strict";
import { DESKTOP, EVERYWHERE, FIREFOX, PHONE, TABS, visit } from "./playground-page.js";

const tries = async (p) => (await p.counters())[0];
const isPlaying = (p) => p.on("#play", (button) => button.matches(".playing"));

visit(
  "every puzzle steps, steps back, and skips to a solution",
  "",
  async (p) => {
    for (const tab of TABS) {
      await p.go(`#${tab}`);
      const empty = await p.html("#board");
      await p.press("Step");
      assert.deepEqual(await p.counters(), ["1", "0", "0", "0"], tab);
      assert.notEqual(await p.html("#board"), empty);
      await p.press("Step back");
      assert.equal(await p.html("#board"), empty);
      await p.skip();
      const [, , undos, solutions] = await p.counters();
      assert.deepEqual([undos === "0", solutions], [false, "1"], tab);
    }
  },
  EVERYWHERE,
);

visit(
  "after a click on a control, the keys still drive the search",
  "#queens?queens=0-1_7-7",
  async (p) => {
    await p.choose("Board", "6");
    await p.keys("ArrowRight", "PageDown");
    assert.deepEqual([await tries(p), await p.hash()], ["2", "#queens?size=6&queens=0-1"]);
    await p.clickCell(1, 3);
    await p.keys("ArrowRight");
    assert.equal(await tries(p), "1");

    await p.go("#knight?size=10");
    await p.click("#speed");
    const rate = await p.text("#rate");
    await p.keys("ArrowRight", "ArrowRight", "ArrowLeft");
    assert.deepEqual([await tries(p), await p.text("#rate")], ["1", rate]);
    await p.keys("Home");
    await p.says(/Ready/);
    for (const control of ["#restart", "#stops", "#speed"]) {
      await p.click(control);
      await p.keys(" ");
      assert.ok(await isPlaying(p), control);
      await p.keys(" ");
      assert.equal(await isPlaying(p), false);
      assert.notEqual(await tries(p), "0");
    }
    assert.equal(await p.on("#stops", (box) => box.checked), false);

    await p.go("#queens?size=12");
    await p.press("Clear");
    await p.keys(" ");
    assert.notEqual(await tries(p), "0");
  },
  EVERYWHERE,
);

visit(
  "a control that is reached with Tab keeps its own keys",
  "#queens",
  async (p) => {
    await p.focus("#controls button");
    await p.keys("Tab", "ArrowDown", "ArrowRight", "Enter");
    assert.equal(await p.setting("queens"), "1-1");
    await p.focus("#play");
    await p.keys("Tab", " ");
    assert.deepEqual([await tries(p), await isPlaying(p)], ["1", false]);
    await p.keys("Tab", "Tab", "ArrowRight");
    assert.deepEqual([await tries(p), await p.text("#rate")], ["1", "8 / s"]);
    await p.keys("Tab", "End");
    await p.shows(/Solution/);
  },
  [DESKTOP, FIREFOX],
);

visit(
  "a long run suggests Tuned, counts exactly, and can be paused",
  "#knight?size=10",
  async (p) => {
    await p.press("Step");
    assert.equal(await p.text("#advice"), "");
    await p.click("#skip");
    await p.waitFor("#count-try", /^\d{3},\d{3}$|,\d{3},/);
    await p.click("#play");
    assert.match(await p.text("#advice"), /long.*Tuned/);
    const paused = await p.html("main");
    await p.press("Step back");
    assert.notEqual(await p.html("main"), paused);
    await p.press("Step");
    assert.equal(await p.html("main"), paused);
    await p.choose("Method", "tuned");
    await p.skip();
    assert.equal(await p.text("#advice"), "");
  },
);

visit(
  "every puzzle fits the screen, with its set-up in view",
  "",
  async (p) => {
    for (const tab of TABS) {
      await p.go(`#${tab}`);
      const { overflow, below } = await p.page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth,
        below: document.querySelector(".setup").getBoundingClientRect().bottom - innerHeight,
      }));
      assert.ok(overflow <= p.page.viewport().width && below < 0, tab);
    }
  },
  EVERYWHERE,
);

visit("the buttons stay in place when the explanation grows", "#sudoku?method=tuned", async (p) => {
  const place = () => p.on("#step", (button) => button.offsetTop);
  const before = await place();
  await p.stepTo("Dead end");
  assert.equal(await place(), before);
});

visit(
  "a swipe over the maze scrolls, and draws nothing",
  "#maze",
  async (p) => {
    const [x, y] = await p.point(11, 5);
    const [board, scrolled] = [await p.html("#board"), await p.page.evaluate(() => scrollY)];
    await p.touch(...[0, 30, 60, 90, 120].map((up) => [x, y - up]));
    await p.page.waitForFunction((before) => scrollY > before, {}, scrolled);
    assert.equal(await p.html("#board"), board);
  },
  [PHONE],
);

visit("the page and the board follow the colour scheme", "#sudoku", async (p) => {
  const brightness = () => {
    const style = (selector) => getComputedStyle(document.querySelector(selector));
    const colours = [style("html").backgroundColor, style(".light").fill, style(".digit").fill];
    return colours.map((colour) => (Number(/\d+/.exec(colour)) > 128 ? "light" : "dark"));
  };
  for (const [value, other] of [
    ["dark", "light"],
    ["light", "dark"],
  ]) {
    await p.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    assert.deepEqual(await p.page.evaluate(brightness), [value, value, other]);
  }
});

visit(
  "in a browser too, the package gives way, and takes large jobs",
  "#ip",
  async (p) => {
    const outcomes = await p.page.evaluate(async (url) => {
      const { promises, queens } = await (await import(url)).load();
      const endless = promises.queens.count(30, { signal: AbortSignal.timeout(30) });
      return [await endless.catch(({ name }) => name), queens.place(2e7).length];
    }, new URL("tryback/index.js", p.page.url()).href);
    assert.deepEqual(outcomes, ["TimeoutError", 2e7]);
  },
  [DESKTOP, FIREFOX],
);
