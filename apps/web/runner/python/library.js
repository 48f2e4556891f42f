// Pyodide's own scripts. They travel with the runtime, and go before worker.ts in its worker.
import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

Object.assign(globalThis, {
  loadPyodide,
  createPyodideModule: /** @type {unknown} */ (createPyodideModule),
});
