// What is saved outlasts the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Phone } from "./phone.js";
import { makeSite } from "./sites.js";

/** Runs in the page: the bytes of every saved file, by its path. */
function readSaves() {
  const fs = window.tabikaze.files;
  const read = (path) =>
    fs.isDir(fs.stat(path).mode)
      ? fs
          .readdir(path)
          .flatMap((name) => (name[0] === "." || name === "lock" ? [] : read(`${path}/${name}`)))
      : [[path, [...fs.readFile(path)]]];
  return Object.fromEntries(read("/saves"));
}

test("every file that the game saved is there after a reload, byte for byte", async (t) => {
  const phone = await Phone.open(t, { site: makeSite(t) });
  await phone.visit();
  await phone.tap("Settings", "Movement", "Back", "Start");
  await phone.onScreen("results");
  const saved = await phone.page.evaluate(readSaves);
  for (const name of ["settings.ini", "scores.txt", "progress.txt", "replays/latest.replay"])
    assert.ok(saved[`/saves/${name}`]?.length, `${name} wasn't saved`);
  assert.equal((await phone.visit()).movement, "harrier");
  assert.deepEqual(await phone.page.evaluate(readSaves), saved);
});

test("with storage blocked, it says so and plays on", async (t) => {
  const phone = await Phone.open(t);
  await phone.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches", "indexedDB"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await phone.visit();
  await Promise.all([phone.told(/not saved/), phone.tap("Settings", "Movement")]);
  await phone.tap("Back", "Start");
  await phone.steerByTouch();
  assert.equal((await phone.row()).movement, "harrier");
});
