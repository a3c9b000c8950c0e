// Serves build/site on a free port, below a folder as GitHub Pages does, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

import { chromium } from "playwright-core";

export const SITE = "build/site";
const TYPES = {
  ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function serve() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace("/chessboard", SITE);
    const body = await readFile(`./${path}`).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Calls `use` with a function that opens a page. Any error or outside request of one fails. */
export async function withSite(use) {
  const server = await serve();
  const root = `http://127.0.0.1:${server.address().port}/chessboard/`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  });
  const faults = [];
  try {
    await use(async (path, options = {}) => {
      const page = await browser.newPage({
        viewport: { width: 1200, height: 800 }, reducedMotion: "reduce", baseURL: root, ...options,
      });
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("response", (each) => each.ok() || faults.push(`${each.status()} ${each.url()}`));
      await page.route((url) => !url.href.startsWith(root), (route) => {
        faults.push(`it fetches ${route.request().url()}`);
        return route.abort();
      });
      await page.goto(path);
      return page;
    });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    server.close();
  }
}

export const screenshot = (page, name, options = {}) =>
  page.screenshot({ path: `build/site-test/${name}.png`, ...options });

/** The board of docs/play.md, as a reader sees it. Each question waits until it is at rest. */
export class Board {
  constructor(page) {
    this.page = page;
  }

  static async at(open, address, options) {
    const board = new Board(await open(`docs/play.html${address}`, options));
    await board.atRest();
    return board;
  }

  atRest() {
    return this.page.waitForSelector("#play-root[aria-busy=false]");
  }

  /** As if a link to this address was followed. */
  go(address) {
    return this.page.evaluate((hash) => new Promise((resolve) => {
      history.replaceState(null, "", "#");
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = hash;
    }), address);
  }

  async press(key) {
    await this.atRest();
    await this.page.keyboard.press(key);
    await this.atRest();
  }

  part(name) {
    return this.page.locator(`#play-${name}`);
  }

  place(row, column) {
    return this.part("board").locator(`[data-place="${row},${column}"]`);
  }

  async text(name) {
    await this.atRest();
    return this.part(name).textContent();
  }

  /** As in "01-10". */
  async cells() {
    await this.atRest();
    return this.part("board").locator(".cell").evaluateAll((cells) => cells.map((cell) =>
      (/^[1-9]\d*,0$/.test(cell.dataset.place) ? "-" : "") + cell.textContent).join(""));
  }

  async marked(name) {
    await this.atRest();
    return this.part("board").locator(`.${name}`).evaluateAll((all) =>
      all.map((each) => each.dataset.place).join(" "));
  }

  async address() {
    await this.atRest();
    return this.page.evaluate(() => location.hash);
  }
}
