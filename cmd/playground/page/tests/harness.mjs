// One browser, and a host that only serves files, from the folder that SITE names.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inspect } from "node:util";
import { chromium } from "playwright-core";

export const site = process.env.SITE ?? assert.fail("SITE must name a folder that `playground -o` has written");
export const patience = Number(process.env.PATIENCE ?? 180_000);
const screen = process.env.PHONE
  ? { viewport: { width: 375, height: 700 }, hasTouch: true }
  : { viewport: { width: 1366, height: 768 } };
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = createServer(async (request, response) => {
  const name = new URL(request.url, address).pathname.replace(/\/$/, "/index.html");
  const file = await readFile(join(site, basename(name))).catch(() => undefined);
  response
    .writeHead(file ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" })
    .end(file);
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const address = `http://127.0.0.1:${server.address().port}/some/folder/`;

/** Returns the program that a variable names, or else the first of some that is on the PATH. */
export function program(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[variable] ?? onPath.find(existsSync) ?? assert.fail(`${names[0]} is not on the PATH`);
}

const browser = await chromium.launch({
  executablePath: program("CHROMIUM", "chromium"),
  args: ["--disable-gpu", "--disable-quic"],
  timeout: patience,
});

export async function shutDown() {
  await browser.close();
  server.closeAllConnections();
  server.close();
}

/** Waits until what is read matches a pattern, satisfies a function or equals a value, and returns it. */
export async function until(read, wanted = Boolean) {
  const suits = (got) => (wanted.test ? wanted.test(got) : wanted.call ? wanted(got) : got === wanted);
  for (const end = Date.now() + patience; ; await pause(25)) {
    const got = await read();
    if (suits(got)) return got;
    assert.ok(Date.now() < end, `waited for ${wanted}, but got ${inspect(got)}`);
  }
}

class Tab {
  constructor(page) {
    this.page = page;
    this.keys = page.keyboard;
  }
  text = (selector) => this.page.locator(selector).textContent();
  sees = (selector, wanted) => until(() => this.text(selector), wanted);
  prints = (wanted) => this.sees("#transcript", wanted);
  says = (wanted) => this.sees("#status", wanted);
  mode = (wanted) => until(() => this.page.evaluate(() => document.body.dataset.mode), wanted);
  code = async () => (await this.page.locator("#editor .cm-line").allTextContents()).join("\n");
  holds = (wanted) => until(this.code, wanted);
  picture = async (selector = "#board") =>
    decodeURIComponent(await this.page.locator(selector).last().getAttribute("src"));
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();
  click = (name) => this.button(name).click();

  async menu(name, item) {
    await this.click(name);
    await this.click(item);
  }
  async tool(name) {
    await this.click(name);
    await until(() => this.button(name).getAttribute("aria-pressed"), "true");
  }
  async press(...keys) {
    for (const key of keys) await this.keys.press(key);
  }
  async enter(text) {
    await this.page.locator("#input .cm-content").focus();
    await this.keys.insertText(text);
    await this.keys.press("Enter");
    await this.page.locator("#input .cm-placeholder").waitFor();
  }
  async open(name, contents) {
    await this.page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    await this.sees("#name", name);
  }
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFile(await download.path());
  }
  /** Returns the point of the screen at a place in the picture of a board of squares, whose margin is 20 pixels. */
  async at(x, y) {
    const board = this.page.locator("#board");
    await board.evaluate((image) => image.scrollIntoView({ block: "center" })); // clear of the header
    const natural = await until(() => board.evaluate((image) => image.complete && image.naturalWidth));
    const cell = (natural - 40) / /(\d+) by/.exec(await board.getAttribute("alt"))[1];
    const box = await board.boundingBox();
    const scale = box.width / natural;
    return [box.x + (20 + cell * (x + 0.5)) * scale, box.y + (20 + cell * (y + 0.5)) * scale];
  }
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.at(...first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.at(...cell)));
    await this.page.mouse.up();
  }
  /** Waits until the page would let the visitor leave, and returns the names in storage. */
  async stored() {
    await until(() => this.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))));
    return this.names();
  }
  names = () =>
    this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await result(indexedDB.open("gridlisp"));
      const names = await result(database.transaction("files").objectStore("files").getAllKeys());
      database.close();
      return names;
    });
  async reload() {
    await this.stored();
    await this.page.reload();
    await this.mode("ready");
  }
}

/** Gives body a visitor who has never been here. It fails if the page throws, or asks anything of another host. */
export async function asVisitor(options, body) {
  const context = await browser.newContext({ ...screen, ...options });
  context.setDefaultTimeout(patience);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()),
  );
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  const visit = async (url = address) => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    await tab.mode("ready");
    return tab;
  };
  try {
    await body(visit, context);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Is asVisitor for one tab, in which the tour has run and been cleared away. */
export const inTab = (body, options) => () =>
  asVisitor(options, async (visit, context) => {
    const tab = await visit();
    await tab.prints(/step \d+ of/);
    await tab.mode("ready");
    await tab.click("Clear");
    await body(tab, visit, context);
  });
