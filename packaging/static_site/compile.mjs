// Run by bytecode.py: compiles a zip of Python sources with Pyodide's own Python.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("sources.zip", readFileSync(join(folder, "sources.zip")));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(name, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync(join(folder, "compiled.zip"), python.FS.readFile("compiled.zip"));
