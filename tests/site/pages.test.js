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
    const board = await Board.at(open, "");
    for (const address of addresses) {
      await board.go(address);
      assert.equal(await board.text("message"), "", address);
      assert.equal(await board.cells(), address.match(/board=([01-]+)/)[1]);
      assert.equal(await board.part("comparison").isVisible(), address.includes("faulty="));
    }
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
