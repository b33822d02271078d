// Run by bytecode.py: lists the modules that Python needs before it can unpack the others.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const python = await loadPyodide();
const modules = python.runPython(`import lzma, shutil, site, sys; " ".join(sys.modules)`);
writeFileSync(join(folder, "modules.txt"), modules);
