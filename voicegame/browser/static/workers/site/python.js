// Starts Pyodide, from packs alone.

/** @import { Files } from "./packs.js" */
import { Fault, addressOf, take } from "./packs.js";

const LIBRARY = "site-packages/";

/** @param {Files} files @returns {Promise<any>} */
export async function startPython(files) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(addressOf(files, name))),
  );
  // Pyodide takes its two largest files only by fetching them. This way it can fetch no others.
  const [fetchAnything, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (address) => {
    const content = take(files, String(address).split("/").pop() ?? "");
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  // If the browser refuses its code, Pyodide only logs that, and waits for ever.
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) =>
      instantiate(...given).catch((error) => {
        reject(error instanceof RangeError ? error : new Fault("browser"));
        throw error;
      });
  });
  try {
    const loading = loadPyodide({
      indexURL: new URL("./", import.meta.url).href,
      lockFileContents: new TextDecoder().decode(take(files, "pyodide-lock.json")),
      createPyodideModule,
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    });
    const python = await Promise.race([loading, refused]);
    install(python, files);
    return python;
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [fetchAnything, instantiate];
  }
}

/** @param {any} python @param {Files} files */
function install(python, files) {
  const root = python.runPython("import site; site.getsitepackages()[0]");
  const folders = new Set();
  for (const name of files.keys()) {
    if (!name.startsWith(LIBRARY)) continue;
    const path = `${root}/${name.slice(LIBRARY.length)}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(path, take(files, name), { canOwn: true });
  }
}

/** Tells the page why this worker cannot go on.
 * @param {unknown} error */
export function giveUp(error) {
  console.error(error);
  const short = error instanceof RangeError || /MemoryError|out of memory/i.test(String(error));
  const fault = error instanceof Fault ? error.message : short ? "memory" : "crash";
  postMessage({ type: "fault", fault });
}

// Pyodide carries on after some errors from which it has not recovered.
self.addEventListener("unhandledrejection", ({ reason }) => {
  if (reason?.pyodide_fatal_error) giveUp(reason);
});
