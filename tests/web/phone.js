// An emulated phone with the game on it. What the game did is read from its trace.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "./browser.js";
import { Server } from "./server.js";
import { BUILD, REAL_SITE } from "./sites.js";

/** Only ends a test that has already failed. */
const PATIENCE_MS = 120_000;
const GRAVITY = 9.81;

export class Phone {
  /** It is small unless asked otherwise, as every pixel is drawn in software. */
  static async open(test, { site = REAL_SITE, width = 480, height = 240, density = 1, ...identity } = {}) {
    const phone = new Phone();
    const browser = await launch();
    const crashes = [];
    phone.server = await Server.open(site);
    test.after(async () => {
      await browser.close();
      phone.server.close();
      assert.deepEqual(crashes, []);
    });
    phone.context = await browser.newContext({
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      ...identity,
    });
    phone.context.setDefaultTimeout(PATIENCE_MS);
    phone.context.on("weberror", (report) => crashes.push(report.error().stack));
    return Object.assign(phone, { density, size: { width, height } }).openTab();
  }

  /** For a test that looks at no picture, and is quicker without one. */
  static async openBlind(test, options) {
    const phone = await Phone.open(test, options);
    await phone.context.addInitScript(() => {
      for (const name of ["drawArrays", "drawElements", "texSubImage2D"])
        WebGLRenderingContext.prototype[name] = () => {};
    });
    return phone;
  }

  /** The same phone, looking at a new tab. */
  async openTab() {
    const tab = Object.assign(new Phone(), this);
    tab.page = await this.context.newPage();
    tab.devtools = await this.context.newCDPSession(tab.page);
    await tab.turn(this.size.width, this.size.height);
    return tab;
  }

  async turn(width, height) {
    this.size = { width, height };
    const screenOrientation =
      width > height ? { type: "landscapePrimary", angle: 90 } : { type: "portraitPrimary", angle: 0 };
    await this.devtools.send("Emulation.setDeviceMetricsOverride", {
      ...this.size,
      deviceScaleFactor: this.density,
      mobile: true,
      screenOrientation,
    });
  }

  async go(query = "") {
    await this.page.bringToFront();
    await this.page.goto(`${this.server.url}?trace=/trace.csv&${query}`);
  }

  /** Goes there, and waits for the game's first frame. */
  async visit(query) {
    await this.go(query);
    return this.until("the game runs", () => true);
  }

  /** The trace's latest row, by column. */
  async row() {
    const lines = await this.page.evaluate(() => {
      if (!document.getElementById("reload").hidden)
        throw new Error(document.getElementById("status").textContent);
      if (!window.tabikaze?.screen) return [];
      const all = window.tabikaze.files.readFile("/trace.csv", { encoding: "utf8" }).trim().split("\n");
      return all.length > 1 ? [all[0], all.at(-1)] : [];
    });
    if (!lines.length) return null;
    const [names, values] = lines.map((line) => line.split(","));
    return Object.fromEntries(names.map((name, i) => [name, isNaN(values[i]) ? values[i] : +values[i]]));
  }

  async until(what, isSo) {
    let row;
    for (const limit = Date.now() + PATIENCE_MS; Date.now() < limit; await sleep(50))
      if ((row = await this.row()) && (await isSo(row))) return row;
    assert.fail(`gave up waiting until ${what}: ${JSON.stringify(row)}`);
  }

  onScreen(name) {
    return this.until(`the ${name} screen is up`, (row) => row.screen === name);
  }

  async playFor(ticks) {
    const { tick } = await this.row();
    return this.until(`${ticks} ticks have passed`, (row) => row.tick >= tick + ticks);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits for the game to show a notice. */
  told(pattern) {
    return this.page.locator("#announcement", { hasText: pattern }).waitFor({ state: "attached" });
  }

  /** Each finger is [x, y], in CSS pixels. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames(2);
  }

  /** Taps menu items, one after another. */
  async tap(...labels) {
    for (const label of labels) {
      const find = (wanted) => window.tabikaze.menu.find((item) => item.label === wanted);
      const { x, y } = await (await this.page.waitForFunction(find, label)).jsonValue();
      await this.touch("touchStart", [x, y]);
      await this.touch("touchEnd");
    }
  }

  /** Drags a finger to the right, and sees the hero follow. */
  async steerByTouch() {
    const before = await this.onScreen("play");
    const [x, y] = [this.size.width * 0.3, this.size.height * 0.6];
    await this.touch("touchStart", [x, y]);
    await this.touch("touchMove", [x + this.size.width * 0.2, y]);
    await this.until(
      "the hero follows the finger",
      (row) => row.device === "touch" && row.x > before.x + 150,
    );
    await this.touch("touchEnd");
  }

  /** Before the visit. */
  async addSensors() {
    for (const type of ["accelerometer", "linear-acceleration", "gyroscope"])
      await this.devtools.send("Emulation.setSensorOverrideEnabled", { enabled: true, type });
    await this.sense("linear-acceleration", 0, 0, 0);
    await this.sense("gyroscope", 0, 0, 0);
    await this.lean(0);
  }

  sense(type, x, y, z) {
    return this.devtools.send("Emulation.setSensorOverrideReadings", { type, reading: { xyz: { x, y, z } } });
  }

  /** From flat, lowers the picture's right edge, which in landscape is the phone's bottom. */
  lean(degrees) {
    const [side, up] = [Math.sin, Math.cos].map((part) => GRAVITY * part((degrees * Math.PI) / 180));
    const isLandscape = this.size.width > this.size.height;
    return this.sense("accelerometer", isLandscape ? 0 : -side, isLandscape ? side : 0, up);
  }

  /** A headless browser's pages are always visible, so this only tells the page otherwise. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Waits until all these files are stored, and the service worker is in charge. */
  storedForOffline({ version, files }) {
    const isStored = async ([name, urls]) => {
      const store = (await caches.keys()).find((key) => key.endsWith(name));
      const found = await Promise.all(urls.map((url) => store && caches.match(url, { cacheName: store })));
      return Boolean(navigator.serviceWorker.controller) && found.every(Boolean);
    };
    const urls = ["./", ...files.map((file) => file.url)];
    return this.until("everything is stored", () => this.page.evaluate(isStored, [version, urls]));
  }

  /** What is on the screen, as red, green and blue at the points of a grid. */
  async picture() {
    const { data } = await this.devtools.send("Page.captureScreenshot");
    return this.page.evaluate(async (png) => {
      const image = new Image();
      image.src = `data:image/png;base64,${png}`;
      await image.decode();
      const copy = new OffscreenCanvas(64, 32).getContext("2d");
      copy.drawImage(image, 0, 0, 64, 32);
      return [...copy.getImageData(0, 0, 64, 32).data].filter((_, i) => i % 4 < 3);
    }, data);
  }

  /** For a person to look at. */
  async photograph(name) {
    const { data } = await this.devtools.send("Page.captureScreenshot");
    await mkdir(join(BUILD, "pictures"), { recursive: true });
    await writeFile(join(BUILD, "pictures", `${name}.png`), data, "base64");
  }
}
