// The playground explains dead ends, clashes, and positions that have no solution.
import assert from "node:assert/strict";
import { EVERYWHERE, visit } from "./playground-page.js";

const sudoku = (cells) => `#sudoku?grid=${cells.padEnd(81, ".")}`;

/** Each letter's row of the table, as "E567". */
const domains = (p) =>
  p.onAll("#board .domain", (row) =>
    [...row.querySelectorAll(".given, .left")].map((it) => it.textContent).join(""),
  );

/** What the page says at each of the next dead ends, with the number of marks. */
const deadEnds = (p, count) =>
  p.page.evaluate((count) => {
    const [step, badge, words] = ["step", "badge", "words"].map((id) =>
      document.getElementById(id),
    );
    const said = [];
    while (said.length < count && badge.textContent !== "Finished") {
      step.click();
      if (badge.textContent !== "Dead end") continue;
      said.push(`${words.textContent} ${document.querySelectorAll("#board .cause").length}`);
    }
    return said;
  }, count);

visit(
  "it says what backtracking is, and names and marks each dead end's cause",
  "#queens",
  async (p) => {
    assert.match(await p.text("#about"), /Backtracking.*tries.*dead end.*undoes/s);
    for (const [hash, words, cells] of [
      ["#queens?size=8", /Row 5 needs a queen/, "5,0 5,1 5,2 5,3 5,4 5,5 5,6 5,7"],
      ["#sudoku", /No digit fits \(1,5\)/, "1,5"],
    ]) {
      await p.go(hash);
      await p.stepTo("Dead end");
      await p.says(words);
      assert.equal(await p.marked(), cells);
    }
    await p.go("#queens");
    await p.keys(...Array(9).fill("ArrowRight"));
    await p.says(/Dead end: Row 5 needs a queen/);
    await p.go("#ip?digits=010010");
    await p.stepTo("Dead end");
    await p.says(/010 has a leading zero/);
    assert.equal(await p.text("#board text.blamed"), "010");
    await p.go("#ip?digits=25525511135");
    await p.stepTo("Dead end");
    await p.says(/10 digits are too many for 3 more numbers/);
  },
  EVERYWHERE,
);

visit("dead ends have a specific cause under every method", "", async (p) => {
  for (const [hash, words] of [
    ["#queens?queens=3-3", /^(Row|Column) \d needs a queen.* 8$/],
    ["#knight", /^Every jump from .* [2-8]$/],
    ["#knight?method=tuned", /^(Every jump from )?\(\d,\d\).* [1-9]$/],
    ["#knight?method=tuned&size=6&start=2-2", /^(Every jump from )?\(\d,\d\).* [1-9]$/],
    ["#maze", /^Every cell next to .* [2-4]$/],
    ["#maze?method=tuned", /^(Every cell next to|Tuned remembers) .* [1-4]$/],
    ["#sudoku?method=tuned", /(no digit fits .* 1|has no place left for \d. 9)$/i],
    ["#cryptarithm?sum=TWO%2BTWO=FOUR", /column \d from the right add up. 2$/],
  ]) {
    await p.go(hash);
    const said = await deadEnds(p, 8);
    assert.notEqual(said.length, 0, hash);
    for (const each of said) assert.match(each, words);
  }
});

visit("the maze's Tuned meets dead ends too, but fewer, as its help says", "#maze", async (p) => {
  assert.match(await p.text("#help"), /Both methods walk into dead ends, but Tuned remembers/);
  await p.skip();
  const textbook = Number(await p.text("#count-dead-end"));
  await p.choose("Method", "tuned");
  await p.skip();
  const tuned = Number(await p.text("#count-dead-end"));
  assert.ok(0 < tuned && tuned < textbook, `${tuned} and ${textbook}`);
});

visit(
  "it says why there is no solution before the search, and during it",
  "",
  async (p) => {
    const walledOff = [..."1".repeat(169)].with(155, "0").with(167, "0").join("");
    for (const [hash, words, cells] of [
      ["#knight?start=0-1", /colour/, "0,1"],
      [`#maze?cells=${walledOff}`, /goal is walled off/, "12,12"],
      [`#maze?cells=${walledOff}&start=12-12&goal=0-0`, /start is walled off/, "12,12"],
      ["#ip?digits=1234567890123", /13 digits are too many for an address/, ""],
      ["#ip?digits=999999999999", /above 255/, ""],
      ["#queens?size=4&queens=0-0_1-2", /row 2 needs a queen/, "2,0 2,1 2,2 2,3"],
      [sudoku("12345678.........9"), /no digit fits \(0,8\)/, "0,8"],
    ]) {
      await p.go(hash);
      await p.says(RegExp(`^No solution: .*${words.source}`, "i"));
      assert.equal(await p.marked(), cells);
      await p.press("Step");
      assert.match(await p.text("#advice"), words);
    }
    await p.playToEnd();
    await p.says(/There is no solution: no digit fits/);
  },
  EVERYWHERE,
);

visit("the last solution stays on the board", "#queens?queens=0-0", async (p) => {
  await p.playToEnd();
  await p.says(/There are 4 solutions/);
  assert.equal((await p.texts("#board .piece.solution")).length, 7);
  await p.go("#sudoku?method=tuned");
  await p.playToEnd();
  assert.equal((await p.texts("#board .digit")).length, 81);
});

visit("every clash is marked", "#queens?queens=0-0_1-1_3-7_5-7_7-2", async (p) => {
  await p.says(/Bad input/);
  assert.equal(await p.marked(), "0,0 1,1 3,7 5,7");
  await p.go(sudoku("55......7" + "...1....." + "........7"));
  await p.says(/Bad input/);
  assert.equal(await p.marked(), "0,0 0,1 0,8 2,8");
});

visit(
  "a cryptarithm's digits shrink as it propagates, to a sum that is right",
  "#cryptarithm",
  async (p) => {
    const start = await domains(p);
    assert.ok(
      ["S9", "M1", "O0"].every((row) => start.includes(row)),
      start.join(" "),
    );
    await p.press("Step");
    assert.ok((await domains(p)).includes("E2"));
    assert.ok(!(await domains(p)).some((row) => /^[^E].*2/.test(row)));
    await p.fill("cross + roads = danger");
    const before = (await domains(p)).join("").length;
    await p.press("Step");
    const lost = (await p.texts("#board .lost")).length;
    assert.ok(lost > 0);
    assert.equal((await domains(p)).join("").length, before - lost);
    await p.skip();
    const digits = Object.fromEntries(
      (await domains(p)).map(([letter, ...digit]) => [letter, digit]),
    );
    const value = (word) => Number([...word].flatMap((letter) => digits[letter]).join(""));
    assert.equal(value("CROSS") + value("ROADS"), value("DANGER"));
    assert.equal(new Set(Object.values(digits).flat()).size, 9);
    await p.fill("MONEY - MORE = SEND");
    await p.playToEnd();
    assert.equal(await p.text("#board .value"), "1065210859567");
  },
  EVERYWHERE,
);

visit("bad text is explained, and stays text", "#cryptarithm", async (p) => {
  for (const [text, words] of [
    ["A + <b> = C", /Bad input: “<” is neither/],
    ["A + B", /Bad input: Write one =/],
    ["A + = B", /Bad input: A word is missing after \+/],
    ["ABCDEF + GHIJK = A", /Bad input: 11 different letters/],
    ["A + B = CDE", /No solution: .*column \d/],
  ]) {
    await p.fill(text);
    await p.says(words);
  }
  await p.go("#ip");
  await p.fill("1<b>2");
  await p.says(/Bad input.*'<'/);
  assert.equal(await p.text("#board text.error"), "<b>");
});
