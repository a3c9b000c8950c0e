// The site as a whole: its links, its search, its examples and its report.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { Board, screenshot, SITE, withSite } from "./browser.js";

// The page for "not found" is served at any depth, so its links are absolute.
const PAGES = readdirSync(SITE, { recursive: true })
  .filter((name) => name.endsWith(".html") && name !== "404.html");
const MANUAL = PAGES.filter((name) => !name.startsWith("source/"));

const html = (file) => readFileSync(file, "utf8");
const linksOf = (page) => [...html(`${SITE}/${page}`).matchAll(/<\w[^<>]* (?:href|src)="(.*?)"/g)]
  .map(([, link]) => new URL(link.replaceAll("&amp;", "&"), pathToFileURL(`${SITE}/${page}`)));

test("every link leads to a file of the site, and to a place in it", () => {
  assert.ok(MANUAL.length > 15);
  for (const page of PAGES) {
    for (const link of linksOf(page).filter(({ protocol }) => protocol === "file:")) {
      const file = fileURLToPath(link);
      assert.ok(file.includes(SITE) && existsSync(file), `${page}: ${link}`);
      if (link.hash && !link.hash.startsWith("#board=")) {
        assert.ok(html(file).includes(` id="${link.hash.slice(1)}"`), `${page}: ${link}`);
      }
    }
  }
});

test("the page for a wrong address needs no other file, and the sitemap has addresses", () => {
  assert.deepEqual(linksOf("404.html").map(({ protocol }) => protocol), ["data:", "http:"]);
  assert.match(html(`${SITE}/sitemap.xml`), /<loc>http.*\/docs\/invariants.html</);
});

test("in a browser", (t) => withSite(async (open) => {
  await t.test("each page loads from the site alone, with no Markdown left over", async () => {
    const page = await open("index.html");
    for (const name of MANUAL) {
      await page.goto(name);
      const prose = await page.evaluate(() => {
        document.querySelectorAll("pre, code, script, style").forEach((each) => each.remove());
        return document.body.textContent;
      });
      assert.doesNotMatch(prose, /```|\]\(|\*\*|\|--/, name);
    }
    for (const name of ["index", "docs/invariants", "report"]) {
      await page.goto(`${name}.html`);
      await screenshot(page, name.replace("docs/", ""));
    }
  });

  await t.test("the search finds an invariant, and no source file", async () => {
    const page = await open("index.html", { colorScheme: "dark" });
    await page.locator("input[name=query]").click();
    await page.locator("input[name=query]").pressSequentially("census", { delay: 50 });
    const results = page.locator(".md-search-result__link");
    await results.and(page.locator('[href$="#census"]')).waitFor({ state: "attached" });
    assert.equal(await results.and(page.locator('[href*="/source/"]')).count(), 0);
  });

  await t.test("every board that the manual links to opens", async () => {
    const addresses = new Set(MANUAL.flatMap(linksOf).map(({ hash }) => hash)
      .filter((hash) => hash.startsWith("#board=")));
    assert.ok(addresses.size > 50);
    // That page invites the reader to find the board that fools a solver.
    const toFool = linksOf("docs/play.html").map(({ hash }) => hash);
    const board = await Board.at(open, "");
    for (const address of addresses) {
      await board.go(address);
      assert.equal(await board.text("message"), "", address);
      assert.equal(await board.cells(), address.match(/board=([01-]+)/)[1]);
      assert.equal(await board.part("comparison").isVisible(), address.includes("faulty="));
      if (address.includes("faulty=") && !toFool.includes(address)) {
        assert.match(await board.text("comparison"), /≠/, address);
      }
    }
  });

  await t.test("the search takes flags, qualified names and questions", async () => {
    for (const [query, found] of [["--seed", "properties"], ["gen::board", "properties"],
      ["parity?", "invariants"]]) {
      const page = await open("index.html");
      await page.locator("input[name=query]").click();
      await page.locator("input[name=query]").pressSequentially(query, { delay: 20 });
      await page.locator(`.md-search-result__link[href*="${found}.html"]`).first()
        .waitFor({ state: "attached" });
    }
  });

  await t.test("no table, label of the algorithm or line of source is cut off", async () => {
    const cutOff = (page, selector) => page.locator(selector).evaluateAll((all) => all
      .filter((each) => each.getBoundingClientRect().right > innerWidth)
      .map((each) => each.textContent));
    // In a narrow cell, many words would stand one to a line.
    const squeezed = (page) => page.locator("td").evaluateAll((all) => all
      .filter((each) => each.innerText.split(" ").length > 10 && each.offsetWidth < 150)
      .map((each) => each.textContent));
    for (const width of [375, 1280]) {
      const page = await open("index.html", { viewport: { width, height: 800 } });
      for (const name of MANUAL) {
        await page.goto(name);
        assert.deepEqual([...await cutOff(page, "td"), ...await squeezed(page)], [], name);
      }
      await page.goto("docs/invariants.html");
      assert.deepEqual(await cutOff(page, ".highlight >> nth=0 >> .c1"), []);
    }
    const page = await open("docs/invariants.html");
    await page.locator('a[href*="steps.cpp.html#L"]:visible').first().click();
    assert.ok(await page.locator(":target").evaluate((line) =>
      scrollY > 0 && Math.abs(line.getBoundingClientRect().top - 400) < 400));
    assert.ok(await page.locator("td.code code").evaluate((code) =>
      code.scrollWidth <= code.clientWidth));
  });

  await t.test("a transcript is copied without its prompts and its output", async () => {
    const page = await open("index.html", { permissions: ["clipboard-read", "clipboard-write"] });
    const transcript = page.locator(".highlight", { hasText: "| chessboard solve" });
    await transcript.scrollIntoViewIfNeeded(); // Only then does it get its button.
    await transcript.locator("button").click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()),
      /^echo .* solve\nchessboard audit .* -n 2$/);
  });

  await t.test("each false claim shows the two answers that its row gives", async () => {
    const page = await open("docs/invariants.html");
    const rows = await page.locator("#false-claims ~ * tbody tr").evaluateAll((all) =>
      all.map(({ cells }) =>
        [cells[1].querySelector("a").hash, cells[2].innerText, cells[3].innerText]));
    assert.equal(rows.length, 3);
    const board = await Board.at(open, "");
    for (const [address, wrong, right] of
      [...rows, ["#board=00-01&faulty=inverse-unchecked", "a crash", "-1"]]) {
      await board.go(address);
      assert.match(await board.text("comparison"),
        new RegExp(`It answers${wrong}≠The library answers${right}$`));
    }
  });
}));
