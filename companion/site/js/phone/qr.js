// Reads QR codes with zxing-wasm.

/** @typedef {{text: string, corners: number[][]}} Code Its corners run clockwise from its own top left. */
/** @typedef {{grey: Uint8Array | Uint8ClampedArray, width: number, height: number}} GreyPicture */

const FOLDER = new URL("../../../python/zxing-wasm/", import.meta.url).href;

/**
 * Resolves to a function that reads a picture's codes. The module's own `readBarcodes` is asynchronous, and Python's
 * scanner cannot wait.
 */
export async function openQrReader({ tryDownscale = true } = {}) {
  const zxing = await import(`${FOLDER}es/reader/index.js`);
  const overrides = { locateFile: () => `${FOLDER}reader/zxing_reader.wasm` };
  const wasm = await zxing.prepareZXingModule({ overrides, fireImmediately: true });
  const numbered = { binarizer: 0, eanAddOnSymbol: 0, textMode: 2, characterSet: 0 };
  const formats = zxing.encodeFormats(["QRCode"]);
  const options = { ...zxing.defaultReaderOptions, ...numbered, formats, tryInvert: false, tryDownscale };

  /** @param {GreyPicture} picture @returns {Code[]} */
  return ({ grey, width, height }) => {
    const place = wasm._malloc(width * height);
    wasm.HEAPU8.set(grey, place);
    const results = wasm.readBarcodesFromPixmap(place, width, height, options);
    wasm._free(place);
    const found = Array.from({ length: results.size() }, (_, at) => results.get(at));
    results.delete();
    return found.filter(({ isValid }) => isValid).map(({ text, position }) => {
      const corners = [position.topLeft, position.topRight, position.bottomRight, position.bottomLeft];
      return { text, corners: corners.map(({ x, y }) => [x, y]) };
    });
  };
}
