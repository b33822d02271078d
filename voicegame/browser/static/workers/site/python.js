// Starts Pyodide, from packs alone.

/** @import { Files } from "./packs.js" */
import { Fault, addressOf, expand, release, take } from "./packs.js";

/** @param {Files} files @returns {Promise<any>} */
export async function startPython(files) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(addressOf(files, name))),
  );
  // Pyodide takes its two largest files only by fetching them. This way it can fetch no others.
  const [fetchAnything, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const lockFile = take(files, "pyodide-lock.json");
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
      lockFileContents: new TextDecoder().decode(lockFile),
      createPyodideModule,
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    });
    const python = await Promise.race([loading, refused]);
    release(lockFile);
    await addLibraries(python, files);
    return python;
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [fetchAnything, instantiate];
  }
}

/** @param {any} python @param {Map<string, Uint8Array<ArrayBuffer>>} files */
export async function addLibraries(python, files) {
  for (const name of [...files.keys()].filter((name) => name.endsWith(".xz"))) {
    const packed = take(files, name);
    install(python, await expand(name, () => decompress(python, packed)));
    release(packed);
  }
}

/** Through files, since Python's memory never shrinks once it has held the whole.
 * @param {any} python @param {Uint8Array} packed @returns {Uint8Array<ArrayBuffer>} */
function decompress(python, packed) {
  python.FS.writeFile("/tmp/packed", packed, { canOwn: true });
  python.runPython(`
import lzma, shutil
with lzma.open("/tmp/packed") as source, open("/tmp/plain", "wb") as target:
    shutil.copyfileobj(source, target, 2**20)`);
  const plain = python.FS.readFile("/tmp/plain");
  for (const path of ["/tmp/packed", "/tmp/plain"]) python.FS.unlink(path);
  return plain;
}

/** @param {any} python @param {[string, Uint8Array][]} library */
function install(python, library) {
  const root = python.runPython("import site; site.getsitepackages()[0]");
  const folders = new Set();
  for (const [name, content] of library) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(path, content, { canOwn: true });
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
