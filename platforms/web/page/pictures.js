// The sprite sheets. They go from the browser's decoder straight into the game's textures.

export class Pictures {
  /** @type {Map<string, HTMLImageElement>} compressed until one is used, so all of them can be kept */
  #images = new Map();

  /**
   * @param {string} path the game's name for it
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async add(path, bytes) {
    const image = new Image();
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(`${path} can't be decoded`));
      image.src = URL.createObjectURL(new Blob([bytes], { type: "image/webp" }));
    });
    this.#images.set(path, image);
  }

  /**
   * Into the texture that is bound.
   * @param {WebGLRenderingContext} gl
   * @param {string} path
   * @param {number} x
   * @param {number} width
   * @param {number} height
   * @returns {boolean} whether there is such a picture
   */
  upload(gl, path, x, width, height) {
    const image = this.#images.get(path);
    if (image?.naturalWidth !== width || image.naturalHeight !== height) return false;
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
    return true;
  }
}
