// From an empty page to a running game.

import { Assets } from "./assets.js";
import { Downloads, GoneError } from "./downloads.js";
import { Game } from "./game.js";
import { Host } from "./host.js";
import { openSound, tamePage } from "./manners.js";
import { element, liftCover, notify, showEnd, showProgress, showStatus } from "./panels.js";
import { Runner } from "./runner.js";
import { SAVE_FOLDER, Saves } from "./saves.js";
import createGame from "./tabikaze.js";
import { PREFERS_JAPANESE, translatePage } from "./words.js";

/** As in src/platform/mixer.c. */
const SAMPLE_RATE = 44100;
/** Anything else in the address is someone else's: links gain tracking parameters. */
const SWITCHES = ["lab", "autopilot", "headless"];
const VALUED = ["stage", "movement", "difficulty", "seed", "set", "seconds", "trace"];

const query = new URLSearchParams(location.search);
/** @type {import("./assets.js").Catalogue} */
const catalogue = JSON.parse(element("catalogue").textContent ?? "");
/** The game's latest line of output: why it stopped, if it does. */
let lastWords = "";

function gameOptions() {
  const given = [...query].flatMap(([name, value]) => {
    if (SWITCHES.includes(name)) return [`--${name}`];
    return VALUED.includes(name) ? [`--${name}`, value] : [];
  });
  return ["--data-dir", SAVE_FOLDER, ...given];
}

/** What stops this browser from running the game, if anything. */
function obstacle() {
  if (typeof WebAssembly !== "object")
    return "Tabikaze needs WebAssembly, which this browser lacks or has turned off.";
  if (typeof DecompressionStream !== "function") return "This browser is too old to run Tabikaze.";
  const probe = document.createElement("canvas").getContext("webgl");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  if (!probe && !query.has("headless"))
    return "Tabikaze needs WebGL. Turn on the browser's hardware acceleration, or try another browser.";
  return "";
}

/** @param {unknown} [error] */
function end(error) {
  if (error) console.error(error);
  showEnd(error ? `The game has stopped: ${error}` : lastWords || "The game has ended.");
}

/**
 * @param {Uint8Array} wasmBinary
 * @param {Host} host
 */
function instantiate(wasmBinary, host) {
  return createGame({
    wasmBinary,
    host,
    canvas: element("canvas"),
    noExitRuntime: true,
    SDL2: { audioContext: openSound(SAMPLE_RATE) },
    print: (/** @type {string} */ line) => console.log((lastWords = line)),
    printErr: (/** @type {string} */ line) => console.warn((lastWords = line)),
  });
}

/**
 * Installs sw.js, and looks for a newer one whenever the player comes back.
 * @param {() => void} onUpdate
 */
async function keepOffline(onUpdate) {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => data.version !== catalogue.version && onUpdate());
    workers.startMessages();
    const registration = await workers.register("sw.js");
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    registration.active?.postMessage("version");
    check();
  } catch (error) {
    console.warn(`The game won't work offline: ${error}`);
  }
}

async function start() {
  const downloads = new Downloads(`tabikaze ${new URL(".", location.href)} ${catalogue.version}`);
  const host = new Host();
  const assets = new Assets(catalogue, downloads, host.pictures, Number(query.get("stage") ?? 1));
  const needed = [catalogue.wasm, ...assets.first];
  /** @param {unknown} error */
  const explain = (error) =>
    error instanceof GoneError
      ? "A file is no longer on the server. Reload to get the new version."
      : "A download failed. Trying again…";

  showStatus("Loading…");
  downloads.onProgress = () => showProgress("progress", downloads.share(needed));
  downloads.onTrouble = (error) => showStatus(explain(error));
  downloads.onRecovery = () => showStatus("Loading…");
  const [wasm, ...contents] = await Promise.all(needed.map((entry) => downloads.get(entry)));

  tamePage(element("canvas"));
  const game = new Game(await instantiate(wasm, host), host);
  Object.assign(window, { tabikaze: game }); // for the browser's console, and for scripts
  await assets.install(game.files, contents);
  host.saves = new Saves(game.files);
  host.saves.onCrossed = () => game.mergeRecords();
  host.saves.onFull = () => notify("No room to save this replay. Delete some under Records.");
  const fetchTheRest = () => assets.fetchTheRest(game.files, () => game.awaitedStage);
  // A headless run never yields, so nothing can arrive during it.
  if (query.has("headless")) await fetchTheRest();
  game.start(gameOptions());

  const runner = new Runner(game, host, assets, end);
  liftCover();
  runner.start();

  let told = false;
  downloads.onProgress = () => {};
  // Once, or playing offline would bring one for every file; but always while the player waits.
  downloads.onTrouble = (error) => {
    if (!told || game.awaitedStage) notify(explain(error));
    told = true;
  };
  downloads.onRecovery = () => (told = false);
  element("update").onclick = () => location.reload();
  keepOffline(() => (runner.hasUpdate = true));
  await fetchTheRest();
}

translatePage(PREFERS_JAPANESE);
const problem = obstacle();
if (problem) showEnd(problem);
else start().catch(end);
