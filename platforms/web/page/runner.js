// Runs the game's frames, and keeps the page in step with what the game is doing.

import { canFillScreen, catchBack, WakeLock } from "./manners.js";
import { announce, element, notify, show, showProgress } from "./panels.js";
import { translatePage } from "./words.js";

export class Runner {
  hasUpdate = false;
  #running = true;
  #hasPicture = true;
  #wakeLock = new WakeLock();

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./host.js").Host} host
   * @param {import("./assets.js").Assets} assets
   * @param {(error?: unknown) => void} onEnd
   */
  constructor(game, host, assets, onEnd) {
    this.game = game;
    this.host = host;
    this.assets = assets;
    this.onEnd = onEnd;
  }

  start() {
    const canvas = element("canvas");
    canvas.addEventListener("webglcontextlost", (event) => this.#losePicture(event));
    canvas.addEventListener("webglcontextrestored", () => this.#regainPicture());
    // A hidden page gets no more frames, and it takes one to pause and fall silent.
    document.addEventListener("visibilitychange", () => document.hidden && this.#frame());
    for (const name of ["touchend", "click"]) canvas.addEventListener(name, () => this.#answerTap());
    element("allow-motion").onclick = () => this.#askForMotion();
    element("fill-screen").onclick = () => this.#fillScreen();
    catchBack(canvas, () => this.#goBack());
    const loop = () => {
      // The permission prompt covers the game.
      if (this.host.motion.permission !== "asking") this.#frame();
      if (this.#running) requestAnimationFrame(loop);
    };
    loop();
  }

  #frame() {
    if (!this.#running || !this.#hasPicture) return;
    try {
      this.#running = this.game.frame();
      this.#follow();
      if (!this.#running) this.onEnd();
    } catch (error) {
      this.#running = false;
      this.onEnd(error);
    }
  }

  #follow() {
    const { screen, awaitedStage: awaited } = this.game;
    const onTitle = screen === "title";
    if (this.#running) translatePage(this.game.speaksJapanese);
    announce(this.game.notice);
    element("notices").classList.toggle("in-play", screen === "play");
    show("update", onTitle && this.hasUpdate);
    show("allow-motion", onTitle && this.host.motion.permission === "needed" && navigator.maxTouchPoints > 0);
    show("fill-screen", onTitle && canFillScreen());
    show("waiting", awaited > 0);
    if (awaited) showProgress("stage-progress", this.assets.shareOfStage(awaited));
    this.#wakeLock.hold((screen === "play" || screen === "lab") && !document.hidden);
  }

  /** @param {Event} event */
  #losePicture(event) {
    event.preventDefault(); // or it is never restored
    this.host.send({ kind: "visible", values: [0] });
    this.#frame();
    this.#hasPicture = false;
    notify("The browser took the graphics away. If they don't return, reload.", { lasting: true });
  }

  #regainPicture() {
    this.#hasPicture = true;
    this.host.send({ kind: "redraw", values: [] });
    this.host.send({ kind: "visible", values: [document.hidden ? 0 : 1] });
    notify("");
  }

  #goBack() {
    if (!this.#running || this.game.screen === "title") return false;
    for (const down of [1, 0]) this.host.send({ kind: "back", values: [down] });
    return true;
  }

  #fillScreen() {
    element("fill-screen").blur();
    document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(console.warn);
  }

  #answerTap() {
    if (this.host.motion.permission !== "needed") return;
    // This very tap may choose tilt, and Safari can be asked only before its handlers return.
    this.#frame();
    if (this.game.wantsMotion) this.#askForMotion();
  }

  async #askForMotion() {
    element("allow-motion").blur();
    if ((await this.host.motion.ask()) === "denied") notify("Motion access was refused, so steer by touch.");
  }
}
