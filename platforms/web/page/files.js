// The game's file system is in memory. What it saves is mirrored in localStorage, which answers at
// once: so the game can say when a save failed, and none is lost to a closing tab.

/**
 * @typedef {object} FileSystem the part of Emscripten's FS in use
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options: { canOwn: boolean }) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string) => void} unlink
 * @property {(path: string) => { exists: boolean }} analyzePath
 */

export const SAVE_FOLDER = "/saves";
const KEY_PREFIX = "tabikaze:";

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes, { canOwn: true });
}

/**
 * @param {FileSystem} fs
 * @param {string | null} key
 */
function restore(fs, key) {
  if (!key?.startsWith(`${KEY_PREFIX}${SAVE_FOLDER}/`)) return;
  const path = key.slice(KEY_PREFIX.length);
  const letters = localStorage.getItem(key);
  const bytes = Uint8Array.from(letters ?? "", (letter) => letter.charCodeAt(0));
  if (letters !== null) writeFile(fs, path, bytes);
  else if (fs.analyzePath(path).exists) fs.unlink(path);
}

/** @param {FileSystem} fs */
export function restoreSaves(fs) {
  // The game merges with what it finds before it saves, so another tab's saves must arrive too.
  addEventListener("storage", (event) => restore(fs, event.key));
  try {
    for (const key of Object.keys(localStorage)) restore(fs, key);
  } catch (error) {
    console.warn(`Saves can't be read: ${error}`);
  }
}

/**
 * Stores the file as it now is, or forgets one that has been removed.
 * @param {FileSystem} fs
 * @param {string} path
 * @returns {boolean} whether it will outlast the page
 */
export function keepFile(fs, path) {
  try {
    if (!fs.analyzePath(path).exists) {
      localStorage.removeItem(KEY_PREFIX + path);
      return true;
    }
    const letters = Array.from(fs.readFile(path), (byte) => String.fromCharCode(byte));
    localStorage.setItem(KEY_PREFIX + path, letters.join(""));
    return true;
  } catch {
    return false;
  }
}
