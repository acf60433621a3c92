interface Window {
  /** From early.js. */
  gameAddress: string;
  gameDownload?: Promise<Response>;
  /** From the generated glue, unless the browser is too old to parse it. */
  runGame?: (wasm: ArrayBuffer) => Promise<void>;
}
