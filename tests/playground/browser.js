// The built page, opened from its file in the headless browser that BROWSER names. All input is real
// clicks and keys. WARREN names the command line, and ROOT the checkout.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export const { ROOT, WARREN, BROWSER = "chromium" } = process.env;
export const awkward = "<img src=x onerror=alert(1)>&amp; \"it's\" $HOME \\ é洞";
export const warren = (words, input) => spawnSync(WARREN, words, { input, encoding: "utf8", maxBuffer: 1e8 }).stdout;
const chromiumFlags = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

export class Browser {
  folder = mkdtempSync(join(tmpdir(), "warren-"));
  errors = [];

  async start() {
    const firefox = BROWSER === "firefox";
    this.browser = await puppeteer.launch({
      browser: firefox ? "firefox" : "chrome",
      executablePath: execFileSync("which", [firefox ? "firefox-esr" : "chromium"], { encoding: "utf8" }).trim(),
      args: firefox ? [] : chromiumFlags,
      ...(firefox ? { extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": this.folder, "browser.download.alwaysOpenPanel": false,
        "browser.download.viewableInternally.enabledTypes": "" } } : { downloadBehavior: { policy: "allow", downloadPath: this.folder } }),
    });
  }

  async stop() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /** As a first visit by a link. */
  async open(fields = {}, [width, height] = [1440, 900]) {
    await this.page?.evaluate(() => (Storage.prototype.setItem = () => {}) && localStorage.clear());
    const old = this.page;
    this.page = await this.browser.newPage();
    await old?.close();
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name));
    this.page.on("pageerror", (error) => this.errors.push(error.message));
    this.page.on("dialog", (dialog) => this.errors.push(`a dialog: ${dialog.message()}`));
    await this.resize(width, height);
    await this.page.goto(`file://${ROOT}/build/playground/index.html#${new URLSearchParams(fields)}`);
    await this.settle();
  }

  async resize(width, height) {
    await this.page.setViewport({ width, height });
    await this.frames();
  }
  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  async until(holds) {
    for (let tries = 0; !(await holds()); ++tries) {
      if (tries === 1800) assert.fail(`it never held: ${holds}; ${await this.text("#error-text")} ${this.errors}`);
      await sleep(50);
    }
  }
  settle() {
    return this.until(async () => (await this.each("#stage", "ariaBusy"))[0] === "false");
  }
  async reload() {
    // The page changes its address as it leaves, which a driver would take for the reload.
    await this.page.evaluate(() => void (window.leaving = setTimeout(() => location.reload(), 100)));
    await this.until(() => this.page.evaluate(() => !window.leaving && document.readyState === "complete").catch(() => false));
    await this.settle();
  }

  each(selector, field = "textContent") {
    return this.page.evaluate((all, name) => [...document.querySelectorAll(all)].map((each) => each[name] ?? each.getAttribute(name)), selector, field);
  }
  async text(selector) {
    return (await this.each(selector))[0];
  }
  boxes(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((each) => each.getBoundingClientRect().toJSON()), selector);
  }
  async middle(selector) {
    const [{ x, y, width, height }] = await this.boxes(selector);
    return [x + width / 2, y + height / 2];
  }
  /** As it is kept, once the page has had time to keep it. */
  async work() {
    await this.page.evaluate(() => new Promise((done) => setTimeout(done, 400)));
    return this.page.evaluate(() => history.state.work);
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settle();
  }
  async press(...keys) {
    for (const key of keys) {
      const [last, ...held] = key.split("+").reverse();
      for (const each of held) await this.page.keyboard.down(each);
      await this.page.keyboard.press(last);
      for (const each of held) await this.page.keyboard.up(each);
    }
    await this.settle();
  }
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.middle(from)));
    await mouse.down();
    await mouse.move(...(await this.middle(to)), { steps: 4 });
    await mouse.up();
    await this.settle();
  }
  /** In place of what the field holds. */
  async type(selector, text) {
    await this.page.click(selector);
    await this.press("Control+a");
    await this.page.keyboard.type(text);
    await this.settle();
  }
  /** By way of the clipboard, and in place of what the field holds. */
  async paste(selector, text) {
    await this.page.evaluate((value) => addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", value);
      event.preventDefault();
      event.stopPropagation();
    }, { once: true, capture: true }), text);
    await this.page.click(selector);
    await this.press("Control+a", "Control+c", "Control+v");
  }
  /** What a button puts on the clipboard. */
  async copied(selector) {
    await this.page.click(selector);
    await this.until(async () => (await this.text(selector)) !== "Copy");
    if ((await this.text(selector)) === "Selected") await this.press("Control+c");
    const field = await this.page.evaluateHandle(() => document.body.appendChild(Object.assign(document.createElement("textarea"), { style: "position: fixed" })));
    await field.focus();
    await this.press("Control+v");
    return field.evaluate((element) => element.remove() ?? element.value);
  }
  async choose(files) {
    const paths = Object.entries(files).map(([name, text]) => writeFileSync(join(this.folder, name), text) ?? join(this.folder, name));
    await (await this.page.$("#chooser")).uploadFile(...paths);
    await this.until(async () => (await this.each("#chooser", "value"))[0] === "");
    await this.settle();
    for (const path of paths) rmSync(path);
  }
  async downloaded(name) {
    const path = join(this.folder, name);
    await this.until(() => existsSync(path) && statSync(path).size > 0 && !readdirSync(this.folder).some((each) => /\.(part|crdownload)$/.test(each)));
    return readFileSync(path);
  }

  /** The page's fingerprint, once the command that it offers has printed the same in a real shell. */
  async agreed() {
    assert.equal(await this.text("#error-text"), "");
    const command = await this.copied("#copy-command");
    const config = /--config '?([^' ]+)/.exec(command)?.[1];
    if (config) {
      await this.click("#save-config");
      await this.downloaded(config);
    }
    const printed = execSync(command, { cwd: this.folder, env: { PATH: `${dirname(WARREN)}:${process.env.PATH}` }, encoding: "utf8", stdio: "pipe" });
    assert.equal(printed, `${await this.text("#fingerprint")}\n`, command);
    if (config) rmSync(join(this.folder, config));
    return printed;
  }
}
