// Playing with the board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Board, screenshot, withSite } from "./browser.js";

const TWO_SWAPS = "0110-0110-1001-1001";
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

test("the board", (t) => withSite(async (open) => {
  const start = (address = "", options = {}) =>
    Board.at(open, `#board=${TWO_SWAPS}${address}`, options);

  await t.test("shows the patterns, counts, misplaced lines and next move", async () => {
    const board = await Board.at(open, "#board=01110-10001");
    assert.equal(await board.text("answer"), "2");
    assert.match(await board.text("steps"), /A 01110 in 1 row.*B 10001 in 1 row/);
    assert.match(await board.text("steps"), /Row 0 has 3 ones and 2 zeros\./);
    assert.match(await board.text("steps"), /Rows: none\.Columns: 0, 1, 3, 4\./);
    assert.equal(await board.marked("misplaced"), "-1,0 -1,1 -1,3 -1,4");
    assert.equal(await board.marked("next"), "-1,0 -1,1");
    assert.match(await board.text("says"), /Next best move: swap columns 0 and 1/);
    assert.match(await board.text("why"), /4 \/ 2 = 2 swaps/);
  });

  await t.test("a flip shows the obstruction and its invariant, and is undone", async () => {
    const board = await start();
    await board.place(2, 3).click();
    assert.equal(await board.text("answer"), "-1");
    assert.equal(await board.marked("marked"), "0,0 0,3 2,0 2,3");
    assert.match(await board.place(2, 3).getAttribute("aria-label"), /in the obstruction/);
    assert.equal(await board.part("says").getByRole("link").getAttribute("href"),
      "invariants.html#two-patterns");
    await screenshot(board.page, "obstruction");
    await board.part("undo").click();
    assert.equal(await board.cells(), TWO_SWAPS);
    assert.equal(await board.address(), `#board=${TWO_SWAPS}`);
    assert.ok(await board.part("undo").isDisabled());
  });

  await t.test("lines swap by two clicks, and by dragging", async () => {
    const board = await start();
    await board.place(1, -1).click();
    await board.place(2, -1).click();
    assert.equal(await board.cells(), "0110-1001-0110-1001");
    await board.place(-1, 2).dragTo(board.place(1, 3));
    assert.equal(await board.cells(), "0101-1010-0101-1010");
    assert.equal(await board.text("answer"), "0");
  });

  await t.test("the keyboard flips, swaps, pins and undoes", async () => {
    const board = await start();
    const keys = async (names) => {
      for (const name of names.split(" ")) await board.press(name);
    };
    await board.part("scramble").focus();
    await keys("Tab Space");
    assert.equal(await board.cells(), "1110-0110-1001-1001");
    await keys("Control+z ArrowLeft ArrowDown Enter ArrowDown Enter");
    assert.equal(await board.cells(), "0110-1001-0110-1001");
    await keys("p");
    assert.equal(await board.marked("pinned"), "2,-1");
  });

  await t.test("a phone swaps by touch, and the page never scrolls sideways", async () => {
    const board = await start("", PHONE);
    await board.place(1, -1).tap();
    await board.place(2, -1).tap();
    assert.equal(await board.cells(), "0110-1001-0110-1001");
    await screenshot(board.page, "phone", { fullPage: true });
    await board.go(`#board=${Array(30).fill("01".repeat(15)).join("-")}`);
    assert.equal(await board.text("answer"), "-1");
    assert.ok(await board.page.evaluate(() => document.documentElement.scrollWidth <= 375));
  });

  await t.test("a scrambled 30 x 29 board is stepped through to a chessboard", async () => {
    const board = await start();
    for (const [name, side] of [["rows", "30"], ["columns", "29"]]) {
      await board.part(name).fill(side);
      await board.part(name).blur();
      await board.atRest();
    }
    await board.page.evaluate(() => { Math.random = () => 0.25; });
    await board.part("scramble").click();
    const swaps = Number(await board.text("answer"));
    assert.ok(swaps > 5);
    await screenshot(board.page, "large");
    for (let left = swaps - 1; left >= 0; --left) {
      await board.part("step").click();
      assert.equal(await board.text("answer"), `${left}`);
    }
    const cells = await board.cells();
    assert.equal(cells.length, 30 * 30 - 1);
    assert.doesNotMatch(cells.replaceAll("-", ""), /00|11/);
    await board.part("rows").fill("31");
    await board.part("rows").blur();
    assert.match(await board.text("message"), /from 1 to 30/);
    assert.equal(await board.part("rows").inputValue(), "30");
  });

  await t.test("the rules change the answer, forbid swaps, and go into the address", async () => {
    const board = await Board.at(open, "#board=000111");
    await board.part("adjacent").check();
    assert.equal(await board.text("answer"), "3");
    await board.place(-1, 1).dragTo(board.place(-1, 4));
    assert.match(await board.text("message"), /may not swap columns 1 and 4.*adjacent/);
    await board.place(-1, 2).click();
    await board.part("pin").click();
    assert.match(await board.text("says"), /breaks pinned-lines/);
    assert.equal(await board.part("says").getByRole("link").getAttribute("href"),
      "variants.html#pinned-lines");
    await board.part("nearest").check();
    assert.equal(await board.address(), "#board=000111&adjacent=1&nearest=1&pin-columns=2");
    await board.page.reload();
    assert.equal(await board.text("answer"), "0"); // No 1 can pass the pin.
    assert.equal(await board.marked("pinned"), "-1,2");
    await board.part("adjacent").uncheck();
    assert.equal(await board.text("answer"), "1");
  });

  await t.test("only listed pairs swap, and only cells that share a side", async () => {
    const board = await Board.at(open, "#board=0011");
    const list = async (text) => {
      await board.part("column-pairs").fill(text);
      await board.part("column-pairs").press("Enter");
    };
    await list("0-1, none, 0-2");
    assert.equal(await board.text("answer"), "2");
    assert.equal(await board.address(), "#board=0011&column-pairs=0-1,0-2");
    await board.place(-1, 1).dragTo(board.place(-1, 2));
    assert.match(await board.text("message"), /may not swap columns 1 and 2.*0-1, 0-2/);
    await list("0-1,2-3");
    assert.match(await board.text("says"), /columns 0, 1 swap only among themselves/);
    await list("0-4");
    assert.match(await board.text("message"), /pair 0-4 is outside/);
    await list("0 1");
    assert.match(await board.text("message"), /must be pairs such as/);
    await board.go("#board=100-000&moves=cells&to=000-001");
    await board.part("adjacent").check();
    assert.equal(await board.text("answer"), "3");
  });

  await t.test("cells swap, to a target that can be edited", async () => {
    const board = await Board.at(open, "#board=110-001");
    await board.part("moves").selectOption("cells");
    await board.part("has-target").check();
    await board.place(0, 0).click();
    await board.place(1, 0).click();
    assert.equal(await board.address(), "#board=010-101&moves=cells&to=110-001");
    assert.equal(await board.marked("next"), "0,0 1,0");
    await screenshot(board.page, "cells");
    await board.part("target").locator('[data-place="0,0"]').click();
    assert.match(await board.text("says"), /breaks cell-count/);
  });

  await t.test("a cell that stays wrong is marked where it stands now", async () => {
    const board = await Board.at(open, "#board=01101-01101-10010-10010-01111&nearest=1");
    assert.match(await board.text("unit"), /1 wrong cell/);
    assert.equal(await board.marked("marked"), "4,3");
    await board.go("#board=01101-00101-10010-10010-01101&nearest=1");
    assert.equal(await board.marked("marked"), "1,1");
  });

  await t.test("a board is pasted in any form, and a bad one changes nothing", async () => {
    const board = await start();
    const paste = async (text) => {
      await board.part("text").fill(text);
      await board.part("load").click();
      return board.text("message");
    };
    for (const text of ["board = [[0,1,1],[1,0,0]]", "2 3\r\n0;1;1\r\n1;0;0\r\n", "011\n100"]) {
      await board.go(`#board=${TWO_SWAPS}`);
      assert.equal(await paste(text), "");
      assert.equal(await board.cells(), "011-100");
    }
    assert.match(await paste("<img src=x> Board\n011\n100"), /<img src=x> Board/);
    assert.match(await paste("[[0,1],[1,2]]"), /pasted text:1:11: /);
    assert.match(await paste("011\n10"), /2 cells, not 3/);
    assert.match(await paste(""), /no board/);
    assert.match(await paste("01".repeat(16)), /1 x 32.*up to 30 x 30/);
    assert.equal(await board.cells(), "011-100");
    assert.equal(await board.part("root").locator("img").count(), 0);
  });

  await t.test("a bad address gets a message, in which text stays text", async () => {
    const board = await Board.at(open, "#board=012");
    assert.match(await board.text("message"), /board must be rows of 0 and 1.*"012"/);
    const shown = await board.cells();
    for (const [address, cause] of [
      ["board=01-1", /row 1 has 1 cells, not 2/],
      ["board=01&pin-rows=3", /pinned row 3 is outside/],
      ["board=01&pin-rows=-1", /pin-rows must be numbers/], ["board=01&moves=up", /moves must be/],
      ["board=01&to=10", /target/], ["bored=01", /"bored" is not one of/],
      ["board=01&board=10", /given twice/], [`board=${"0".repeat(31)}`, /up to 30/],
      ["board=01&row-pairs=1", /row-pairs must be pairs/], ["board=%E0%A4%A", /board must be/],
      ["faulty=<img src=x onerror=alert(1)>", /called "<img src=x onerror=alert\(1\)>"/],
    ]) {
      await board.go(`#${address}`);
      assert.match(await board.text("message"), cause);
      assert.equal(await board.cells(), shown);
    }
    assert.equal(await board.part("root").locator("img").count(), 0);
  });

  await t.test("undo takes back two flips, and not the sizes typed before them", async () => {
    const board = await start();
    for (const name of ["rows", "columns"]) {
      await board.part(name).click({ clickCount: 3 });
      await board.page.keyboard.type("30");
    }
    await board.place(0, 0).click({ delay: 200 }); // It ends the typing, and still flips.
    assert.match(await board.cells(), /^1110\d{26}-/);
    await board.place(1, 1).click();
    for (const key of ["Control+z", "Control+z"]) await board.press(key);
    assert.match(await board.cells(), /^0110\d{26}(-\d{30}){29}$/);
    assert.equal(await board.part("columns").inputValue(), "30");
  });

  await t.test("the keys work after Pin, a checkbox and the last move", async () => {
    const board = await Board.at(open, "#board=0110");
    for (const use of [
      async () => { await board.place(-1, 0).click(); await board.part("pin").click(); },
      () => board.part("adjacent").check(), () => board.part("step").click()]) {
      await board.go("#board=0110");
      await use();
      for (const key of ["n", "Control+z"]) await board.press(key);
      assert.equal(await board.address(), "#board=0110");
      await board.press("ArrowDown");
      assert.equal(await board.part("board").locator(":focus").count(), 1);
    }
    await board.page.getByRole("heading", { name: "Keys" }).click();
    for (const key of ["p", "n"]) await board.press(key);
    assert.match(board.page.url(), /play.html/);
  });

  await t.test("a heading keeps the board in the address, and undo leaves a link", async () => {
    const board = await start();
    await board.place(0, 0).click();
    const address = await board.address();
    for (const link of ["#keys .headerlink", ".md-skip"]) {
      await board.page.locator(link).dispatchEvent("click");
      await board.page.waitForFunction((hash) => location.hash === hash, address);
    }
    await board.page.getByRole("link", { name: "Allow only two pairs" }).click();
    await board.page.waitForFunction(() => document.querySelectorAll(".cell").length === 8);
    await board.part("undo").click();
    assert.equal(await board.address(), address);
  });

  await t.test("at 30 x 30 the focus, the labels and the answer stay in sight", async () => {
    for (const options of [{ viewport: { width: 1200, height: 500 } }, PHONE]) {
      const board = await Board.at(open,
        `#board=${Array(30).fill("01".repeat(15)).join("-")}`, options);
      const isSeen = (locator) => locator.evaluate((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      await board.place(29, 29).click();
      await board.atRest();
      for (let row = 28; row >= 0; --row) {
        await board.press("ArrowUp");
        for (const each of [board.place(row, 29), board.place(row, -1), board.part("brief"),
          board.place(-1, 29)]) {
          assert.ok(await isSeen(each), `row ${row}: ${each}`);
        }
      }
    }
  });

  await t.test("a mistyped list stays, with its error beside it", async () => {
    const board = await start("", PHONE);
    await board.part("row-pairs").fill("0-1,1 2");
    await board.part("row-pairs").press("Enter");
    assert.match(await board.text("message"), /must be pairs/);
    assert.equal(await board.part("row-pairs").inputValue(), "0-1,1 2");
    const [field, error] = await Promise.all(
      ["row-pairs", "message"].map((name) => board.part(name).boundingBox()));
    assert.ok(Math.abs(error.y - field.y) < 60);
  });

  await t.test("a smaller board names the pairs that it loses, and forbids no swap", async () => {
    const board = await start("&row-pairs=2-3&pin-columns=3");
    await board.part("text").fill("01\n10");
    await board.part("load").click();
    assert.match(await board.text("message"), /gone: row pair 2-3, column pin 3/);
    assert.equal(await board.address(), "#board=01-10");
  });

  await t.test("a cell that a 1 only passes is not misplaced", async () => {
    const board = await Board.at(open, "#board=1000&moves=cells&adjacent=1&to=0001");
    assert.equal(await board.marked("misplaced"), "0,0 0,3");
  });

  await t.test("following the hints of a search that is cut short never does worse", async () => {
    let seed = 1;
    const cell = () => ((seed = (seed * 48271) % 2147483647) >> 9) & 1;
    const rows = Array.from({ length: 30 }, () => Array.from({ length: 30 }, cell).join(""));
    const board = await Board.at(open, `#board=${rows.join("-")}&nearest=1&adjacent=1`);
    const score = async () =>
      1000 * Number((await board.text("unit")).match(/\d+/)) + Number(await board.text("answer"));
    for (let step = 0, before = await score(); step < 5; ++step, before = await score()) {
      assert.match(await board.text("unit"), /best found/);
      // From now on a search has no time at all.
      await board.page.evaluate(() => { let now = 0; performance.now = () => (now += 1000); });
      await board.part("step").click();
      assert.ok(await score() < before);
    }
  });

  await t.test("it has its picture taken", async () => {
    const light = await Board.at(open, "", { viewport: { width: 1200, height: 1000 } });
    await screenshot(light.part("root"), "play");
    const dark = await Board.at(open, "#board=01-11&faulty=inverse-unchecked",
      { colorScheme: "dark" });
    assert.equal(await dark.page.locator("body").getAttribute("data-md-color-scheme"), "slate");
    await screenshot(dark.page, "dark");
  });
}));

test("a solver that does not load is reported", () => assert.rejects(withSite(async (open) => {
  const page = await open("index.html");
  await page.route("**/library.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("docs/play.html");
  await page.getByText("The solver did not load").waitFor();
}), ({ actual }) => actual.length === 2 && actual.every((fault) => fault.includes("503"))));
