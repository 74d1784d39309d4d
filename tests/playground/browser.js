// The built page, opened from its file in the headless browser that BROWSER names. All input is real
// clicks and keys, at a person's pace. WARREN names the command line, and ROOT the checkout.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export const { ROOT, WARREN, BROWSER = "chromium" } = process.env;
export const awkward = "<img src=x onerror=alert(1)>&amp; \"it's\" $HOME \\ é洞";
export const warren = (words, input) => spawnSync(WARREN, words, { input, encoding: "utf8", maxBuffer: 1e8 }).stdout;
export const fingerprint = (...words) => warren(["generate", ...words, "--fingerprint", "-o", "/dev/null"]).trim();
export const room = (index) => `#diagram [data-room="${index}"] rect`;
export const link = (index) => `#diagram [data-link="${index}"] rect`;
/** Milliseconds for which a button is held, and between two keys. */
const pace = { click: 100, key: 40 };
const address = (fields) => `file://${ROOT}/build/playground/index.html#${new URLSearchParams(fields)}`;
const chromiumFlags = ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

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

  /** Follows a link in the tab that is open, which is far quicker than a new one. */
  async open(fields = { recipe: "temple" }, [width, height] = [1440, 900]) {
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name), { recursive: true, force: true });
    if (!this.page) await this.tab(fields);
    await this.resize(width, height);
    await this.page.evaluate((url) => {
      history.pushState(null, "", "#");
      location.href = url;
    }, address(fields));
    await this.until(() => this.page.evaluate(() => history.state !== null));
    if ((await this.each("#home", "hidden"))[0] === false) await this.click("#close-home");
    await this.settle();
  }

  /** Opens another tab, and goes on in it. `before` runs there ahead of the page's own scripts. */
  async tab(fields = {}, before = null) {
    this.page = await this.browser.newPage();
    this.page.on("pageerror", (error) => this.errors.push(error.message));
    this.page.on("dialog", (dialog) => this.errors.push(`a dialog: ${dialog.message()}`) && dialog.accept());
    await this.page.setViewport({ width: 1440, height: 900 });
    if (before) await this.page.evaluateOnNewDocument(before);
    await this.page.goto(address(fields));
    await this.settle();
    return this.page;
  }
  async turnTo(tab) {
    await (this.page = tab).bringToFront();
    await this.frames();
    await this.saved();
    await this.settle();
  }
  /** Closes the tab, and comes back in a new one. */
  async revisit(fields = {}, before = null) {
    await this.saved();
    await this.page.close();
    await this.tab(fields, before);
  }
  async emptyStorage() {
    await this.saved();
    await this.page.evaluate(() => new Promise((done) => {
      localStorage.clear();
      indexedDB.open("warren-playground").onsuccess = ({ target: { result } }) => {
        const all = result.transaction(result.objectStoreNames, "readwrite");
        for (const name of result.objectStoreNames) all.objectStore(name).clear();
        all.oncomplete = () => done();
      };
    }));
  }
  saved() {
    return this.until(async () => (await this.each("#standing[aria-busy=true]")).length === 0);
  }
  /** Opens one by its name. */
  async project(name) {
    await this.saved();
    await this.click("#projects");
    await this.until(async () => (await this.each("#project-list [value]")).includes(name));
    await this.click(`#project-list li:nth-child(${(await this.each("#project-list [value]")).indexOf(name) + 1}) [value]`);
    await this.until(async () => (await this.each("#home", "hidden"))[0]);
    await this.settle();
  }
  async name() {
    await this.saved();
    return this.value("#project-name");
  }

  async resize(width, height) {
    await this.page.setViewport({ width, height });
    await this.until(async () => (await this.page.evaluate(() => `${[innerWidth, innerHeight]}`)) === `${[width, height]}`);
    await this.frames();
  }
  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  async until(holds) {
    for (let tries = 0; !(await holds()); ++tries) {
      if (tries === 2400) assert.fail(`it never held: ${holds}; ${await this.text("#error-text")} ${await this.text("#notice-text")} ${this.errors}`);
      await sleep(25);
    }
  }
  settle() {
    return this.until(async () => (await this.each("#stage[aria-busy=true], .pane[aria-busy=true]:not([hidden]), #project-list[aria-busy=true], #reading-files:not([hidden])", "id")).length === 0);
  }
  async reload() {
    await this.saved();
    // The page may change its address as it leaves, which a driver would take for the reload.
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
  async value(selector) {
    return (await this.each(selector, "value"))[0];
  }
  /** The names on the diagram. */
  rooms() {
    return this.each("#diagram .room title");
  }
  boxes(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((each) => each.getBoundingClientRect().toJSON()), selector);
  }
  async middle(selector) {
    const [{ x, y, width, height }] = await this.boxes(selector);
    return [x + width / 2, y + height / 2];
  }
  /** The graph's text, as the page saves it. */
  async graph() {
    await this.click("#save-graph");
    const text = `${await this.downloaded("graph.json")}`;
    rmSync(join(this.folder, "graph.json"));
    return text;
  }

  async click(selector, delay = pace.click) {
    await this.page.click(selector, { delay });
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
    await this.click(selector);
    await this.press("Control+a");
    await this.page.keyboard.type(text, { delay: pace.key });
    await this.settle();
  }
  /**
   * The same, and then a click, in the order that is worst for the page: its worker is kept from
   * answering until the button is down, and has answered everything before the button is up.
   */
  async typeAndClick(selector, text, target) {
    await this.click(selector);
    await this.press("Control+a");
    await this.page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      let pressed = false;
      addEventListener("pointerdown", () => (pressed = true), { once: true, capture: true });
      addEventListener("pointerup", () => (Worker.prototype.postMessage = send), { once: true, capture: true });
      Worker.prototype.postMessage = function (question, ...rest) {
        if (question[0] !== "view") return send.call(this, question, ...rest);
        window.unanswered = question;
        this.addEventListener("message", () => window.unanswered === question && (window.unanswered = null), { once: true });
        if (pressed) send.call(this, question);
        else addEventListener("pointerdown", () => send.call(this, question), { once: true });
      };
    });
    const { keyboard, mouse } = this.page;
    await keyboard.type(text, { delay: pace.key });
    await mouse.move(...(await this.middle(target)));
    await mouse.down();
    await this.until(() => this.page.evaluate(() => window.unanswered === null));
    await this.frames();
    await mouse.up();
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
  /** Puts files in the folder where commands run, and gives their paths. */
  write(files) {
    return Object.entries(files).map(([name, text]) => {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
      return join(this.folder, name);
    });
  }
  async choose(files) {
    await (await this.page.$("#chooser")).uploadFile(...this.write(files));
    await this.until(async () => (await this.value("#chooser")) === "");
    await this.settle();
  }
  /** Only Chromium can be made to drop from the desktop. Firefox is handed what it would find in such a folder. */
  async dropFolder(name, files) {
    const named = Object.entries(files).map(([path, bytes]) => [`${name}/${path}`, bytes]);
    this.write(Object.fromEntries(named));
    if (BROWSER === "chromium") {
      const session = await this.page.createCDPSession();
      const data = { items: [], files: [join(this.folder, name)], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
    } else {
      await this.page.evaluate((all, top) => {
        const entryOf = ([path, text]) => ({ isFile: true, fullPath: `/${path}`, file: (give) => give(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], path)) });
        const folder = { isDirectory: true, name: top, createReader: () => ({ readEntries: (give) => give(all.splice(0).map(entryOf)) }) };
        const dataTransfer = { files: [], items: [{ kind: "file", webkitGetAsEntry: () => folder, getAsFile: () => null }] };
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      }, named.map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]), name);
    }
    await this.until(async () => (await this.text("#file-list")).includes(`${name}/`));
    await this.settle();
  }
  async downloaded(name) {
    const path = join(this.folder, name);
    await this.until(() => statSync(path, { throwIfNoEntry: false })?.size > 0 && !readdirSync(this.folder).some((each) => /\.(part|crdownload)$/.test(each)));
    return readFileSync(path);
  }

  /** The page's fingerprint, once the command that it offers has printed the same in a real shell. */
  async agreed() {
    assert.equal(await this.text("#error-text"), "");
    const command = await this.copied("#copy-command");
    const config = /--config '?([^' ]+)/.exec(command)?.[1];
    if (config) {
      await this.click("#save-config", 0);
      await this.downloaded(config);
    }
    const printed = execSync(command, { cwd: this.folder, env: { PATH: `${dirname(WARREN)}:${process.env.PATH}` }, encoding: "utf8", stdio: "pipe" });
    assert.equal(printed, `${await this.text("#fingerprint")}\n`, command);
    for (const made of [config, /-o '?([^' ]+)/.exec(command)[1]]) if (made) rmSync(join(this.folder, made));
    return printed;
  }
}
