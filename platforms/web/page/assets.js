// Which of the game's files come first, and putting the rest in place as they arrive.

import { writeFile } from "./files.js";

/**
 * @typedef {import("./downloads.js").Entry} Entry
 * @typedef {import("./files.js").FileSystem} FileSystem
 * @typedef {{ needs: string[], tunes: string[] }} Stage its own file is the last that it needs
 * @typedef {object} Catalogue made by make_site.py
 * @property {string} version
 * @property {Entry} wasm
 * @property {Entry[]} files
 * @property {string[]} common what any run needs
 * @property {string[]} tunes those that belong to no stage
 * @property {string[]} pictures those that play can start without
 * @property {Stage[]} stages
 */

const FOLDER = "/assets/";
/** As in src/app/assets.c. */
const MARK = ".awaited";
const TITLE_TUNE = "music/title.ogg";

export class Assets {
  /**
   * @param {Catalogue} catalogue
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./pictures.js").Pictures} pictures
   * @param {number} firstStage from 1
   */
  constructor(catalogue, downloads, pictures, firstStage) {
    this.pictures = pictures;
    this.downloads = downloads;
    this.stages = catalogue.stages;
    this.entries = new Map(catalogue.files.map((entry) => [entry.path, entry]));
    const first = this.stages[firstStage - 1] ?? this.stages[0];
    this.first = this.#entriesOf([...catalogue.common, ...first.needs]);
    const inOrderOfUse = this.#entriesOf([
      TITLE_TUNE,
      ...first.tunes,
      ...catalogue.pictures,
      ...catalogue.tunes,
      ...this.stages.flatMap((stage) => [...stage.needs, ...stage.tunes]),
    ]);
    this.later = inOrderOfUse.filter((entry) => !this.first.includes(entry));
  }

  /** @param {string[]} paths */
  #entriesOf(paths) {
    return [...new Set(paths)].flatMap((path) => this.entries.get(path) ?? []);
  }

  /**
   * @param {FileSystem} fs
   * @param {Entry} entry
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async #place(fs, entry, bytes) {
    if (entry.path.endsWith(".png")) await this.pictures.add(FOLDER + entry.path, bytes);
    else writeFile(fs, FOLDER + entry.path, bytes);
  }

  /**
   * @param {FileSystem} fs
   * @param {Uint8Array<ArrayBuffer>[]} contents of the first files
   */
  async install(fs, contents) {
    await Promise.all(this.first.map((entry, i) => this.#place(fs, entry, contents[i])));
    for (const entry of this.later) writeFile(fs, FOLDER + entry.path + MARK, new Uint8Array());
  }

  /**
   * What the stage still lacks.
   * @param {Stage} stage
   */
  #lacking(stage) {
    return this.#entriesOf(stage.needs).filter((entry) => this.later.includes(entry));
  }

  /**
   * A stage's own file tells the game that the stage is whole, so it must come after the others.
   * @param {Entry} entry
   */
  #isDue(entry) {
    const stage = this.stages.find(({ needs }) => needs[needs.length - 1] === entry.path);
    return !stage || this.#lacking(stage).length === 1;
  }

  /** @param {number} number of a stage, from 1 */
  shareOfStage(number) {
    const own = this.#entriesOf(this.stages[number - 1].needs).filter((entry) => !this.first.includes(entry));
    return this.downloads.share(own);
  }

  /**
   * One file at a time, so that the next one needed has the whole line.
   * @param {FileSystem} fs
   * @param {() => number} awaitedStage whose files go first; 0 for none
   */
  async fetchTheRest(fs, awaitedStage) {
    /** @type {Map<Entry, number>} */
    const failures = new Map();
    const failuresOf = (/** @type {Entry} */ entry) => failures.get(entry) ?? 0;
    while (this.later.length) {
      const awaited = this.stages[awaitedStage() - 1];
      const urgent = awaited ? this.#lacking(awaited) : [];
      // A file that keeps failing doesn't hold up the others.
      const entry = (urgent.length ? urgent : this.later)
        .filter((candidate) => this.#isDue(candidate))
        .reduce((best, next) => (failuresOf(next) < failuresOf(best) ? next : best));
      const bytes = await this.downloads.attempt(entry, failuresOf(entry));
      if (bytes) {
        await this.#place(fs, entry, bytes);
        fs.unlink(FOLDER + entry.path + MARK);
        this.later = this.later.filter((other) => other !== entry);
      } else {
        failures.set(entry, failuresOf(entry) + 1);
      }
    }
  }
}
