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
      for (const name of names.split(" ")) {
        await board.page.keyboard.press(name);
        await board.atRest();
      }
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

  await t.test("it has its picture taken", async () => {
    const light = await Board.at(open, "", { viewport: { width: 1200, height: 1000 } });
    await screenshot(light.part("root"), "play");
    const dark = await Board.at(open, "#board=01-11&faulty=inverse-unchecked",
      { colorScheme: "dark" });
    assert.equal(await dark.page.locator("body").getAttribute("data-md-color-scheme"), "slate");
    await screenshot(dark.page, "dark");
  });
}));
