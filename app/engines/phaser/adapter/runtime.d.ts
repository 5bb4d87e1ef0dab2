// Emscripten writes `runtime.js`.

export default function createRuntime(options: {wasmBinary: ArrayBuffer}):
  Promise<import("../../../web/library.js").Runtime>;
