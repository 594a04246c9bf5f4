// The game's file system, which is in memory.

/**
 * @typedef {object} FileSystem the part of Emscripten's FS in use
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options: { canOwn: boolean }) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string) => void} unlink
 * @property {(path: string) => { exists: boolean }} analyzePath
 */

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes, { canOwn: true });
}
