// The playground keeps work: links, undo, and edits that lose nothing.
import assert from "node:assert/strict";
import { EVERYWHERE, visit } from "./playground-page.js";

const GRID = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ROWS = GRID.match(/.{9}/g);
const OPEN_MAZE = `#maze?cells=${"1".repeat(169)}`;

const table = (separator, blank) =>
  ROWS.map((row) => [...row].join(separator).replaceAll(".", blank));
const SPREADSHEET = `${table("\t", "").join("\r\n")}\r\n`;

async function walls(p) {
  const cells = [...(await p.setting("cells"))];
  return cells
    .flatMap((open, i) => (open === "0" ? `${Math.floor(i / 13)},${i % 13}` : []))
    .join(" ");
}

const EDITS = {
  queens: [(p) => p.choose("Board", "6"), (p) => p.clickCell(0, 1)],
  knight: [(p) => p.choose("Method", "tuned"), (p) => p.clickCell(2, 2)],
  maze: [(p) => p.choose("Method", "tuned"), (p) => p.press("New"), (p) => p.clickCell(6, 6)],
  sudoku: [(p) => p.choose("Method", "tuned"), (p) => p.press("Clear"), (p) => p.press("7")],
  ip: [(p) => p.fill("101023")],
  cryptarithm: [(p) => p.fill("TWO + TWO = FOUR")],
};

const look = (p) =>
  p.page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shapes = all("#board > :not(.cursor)").map((it) => it.outerHTML);
    return [shapes.join(""), ...all("select, .wide > *").map((it) => it.value)];
  });

for (const [tab, edits] of Object.entries(EDITS)) {
  visit(
    `${tab}: edits can be undone and redone, and the link keeps them`,
    `#${tab}`,
    async (p) => {
      const looks = [await look(p)];
      for (const edit of edits) {
        await edit(p);
        assert.notDeepEqual(await look(p), looks.at(-1));
        looks.push(await look(p));
      }
      for (const earlier of looks.slice(0, -1).reverse()) {
        await p.press("Undo edit");
        assert.deepEqual(await look(p), earlier);
      }
      await p.keys(...edits.map(() => "Control+y"), "Control+z");
      await p.press("Redo edit");
      await p.open(await p.hash());
      assert.deepEqual(await look(p), looks.at(-1));
    },
    EVERYWHERE,
  );
}

visit(
  "a reload keeps the position and the method",
  "#knight",
  async (p) => {
    for (const edit of EDITS.knight) await edit(p);
    const edited = await look(p);
    await p.page.reload();
    await p.shows(/Ready/);
    assert.deepEqual(await look(p), edited);
  },
  EVERYWHERE,
);

visit("a tab keeps its position while another is open", "#queens?size=6&queens=0-1", async (p) => {
  await p.click('a[href="#knight"]');
  await p.waitFor("h1", /knight/);
  await p.click('a[href^="#queens"]');
  await p.waitFor("h1", /queens/);
  assert.equal(await p.hash(), "#queens?size=6&queens=0-1");
});

visit("a damaged link is bad input, and none of it is loaded", "#queens?size=99", async (p) => {
  await p.says(/Bad input: The link is damaged.*size, “99” is none of 4/);
  const sample = await look(p);
  for (const [hash, words] of [
    ["#queens?size=6&queens=0-6", /“0-6” is no cell of the 6 × 6 board/],
    ["#queens?size=6&size=5", /“size” twice/],
    ["#queens?__proto__=1", /“__proto__” is none of size and queens/],
    ["#queens?size=<b>%zz", /“<b>%zz”/],
    ["#quee", /“quee” is no puzzle/],
  ]) {
    await p.go(hash);
    await p.says(words);
    assert.deepEqual(await look(p), sample);
  }
  await p.go("#maze?cells=0101");
  await p.says(/Bad input.*169 digits/);
  await p.go(`#sudoku?grid=${GRID.slice(0, 60)}`);
  await p.says(/Bad input.*60 cells/);
});

visit(
  "a paste of less than a grid, or a refused one, loses nothing",
  `#sudoku?grid=${GRID}`,
  async (p) => {
    await p.clickCell(0, 2);
    await p.paste("4");
    assert.equal(await p.setting("grid"), `534${GRID.slice(3)}`);
    await p.paste("5\t3\t4\t6\t7\t\t\t1\t\n");
    const edited = `53467..1.${GRID.slice(9)}`;
    assert.equal(await p.setting("grid"), edited);
    await p.clickCell(0, 7);
    for (const [text, words] of [
      ["hello", /cell 0 is “h”/i],
      ["123", /3 cells do not fit/],
      [GRID.slice(1), /80 cells, but a grid needs 81/],
      [ROWS.with(3, "8...6...").with(4, "34..8.3..1").join("\n"), /Row 3 has 8 cells/],
    ]) {
      await p.paste(text);
      await p.says(words);
      assert.equal(await p.setting("grid"), edited);
    }
    await p.fill("123");
    await p.says(/Bad input: The text has 3 cells/);
    assert.equal(await p.text("#board .given"), edited.replaceAll(".", ""));
  },
  EVERYWHERE,
);

visit("a Sudoku is read in the forms that people have", "#sudoku", async (p) => {
  const bordered = ROWS.map((row) => `| ${row.match(/.../g).join(" | ")} |`);
  for (const text of [
    GRID.replaceAll(".", "x"),
    GRID.replaceAll(".", "*"),
    GRID.replaceAll(".", "-"),
    GRID.replaceAll("...", "…"),
    `\ufeffGrid 01\r\n\r\n${table("", "0").join("\r\n")}`,
    `Puzzle 7: ${GRID}`,
    `board = [\n[${table(", ", "0").join("],\n[")}],\n]`,
    JSON.stringify(ROWS.map((row) => [...row])),
    `[[${table(", ", "None").join("], [")}]]`,
    bordered.toSpliced(3, 0, "+-----+-----+-----+").join("\n"),
    table(";", "").join("\n"),
    SPREADSHEET,
  ]) {
    await p.paste(text);
    assert.equal(await p.setting("grid"), GRID, text);
    await p.keys("Control+z");
    assert.notEqual(await p.setting("grid"), GRID);
  }
});

visit(
  "Text takes a whole grid, with or without a paste event",
  "#sudoku",
  async (p) => {
    for (const [button, text] of [
      ["Clear", GRID],
      ["Clear", SPREADSHEET],
      ["New", SPREADSHEET],
    ]) {
      for (const enter of ["paste", "insert"]) {
        await p.press(button);
        await p.click("textarea");
        await p[enter](text);
        await p.says(/Ready/);
        assert.equal(await p.setting("grid"), GRID, `${button}, then ${enter}`);
      }
    }
  },
  EVERYWHERE,
);

visit(
  "typing moves the cursor on, and Backspace moves it back",
  "#sudoku",
  async (p) => {
    await p.press("Clear");
    await p.keys(..."53..78", "Backspace", "ArrowDown", "1");
    for (const key of ["Blank", "2", "4", "Erase"]) await p.press(key);
    assert.equal(await p.setting("grid"), "53..7.........1.2".padEnd(81, "."));
  },
  EVERYWHERE,
);

visit(
  "a drag is one edit, and harms no other wall",
  OPEN_MAZE,
  async (p) => {
    await p.drag([2, 0], [2, 2]);
    assert.equal(await walls(p), "2,0 2,1 2,2");
    await p.drag([0, 0], [2, 0], [2, 2], [4, 2]);
    await p.drag([12, 12], [2, 1], [0, 1]);
    assert.deepEqual([await p.setting("start"), await p.setting("goal")], ["4-2", "0-1"]);
    assert.equal(await walls(p), "2,0 2,1 2,2");
    await p.drag([6, 0], [6, -0.8], [10, -0.8], [10, 9]);
    assert.equal(await walls(p), "2,0 2,1 2,2 6,0 10,9");
    await p.keys("Control+z");
    assert.equal(await walls(p), "2,0 2,1 2,2");
  },
  EVERYWHERE,
);

visit("S and G can be placed by a tap, and leave the wall under them", OPEN_MAZE, async (p) => {
  await p.clickCell(3, 3);
  await p.choose("Place", "start");
  await p.clickCell(3, 3);
  await p.says(/Ready/);
  await p.clickCell(5, 5);
  assert.deepEqual([await p.setting("start"), await walls(p)], ["5-5", "3,3"]);
});
