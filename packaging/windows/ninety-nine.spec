# PyInstaller runs this with the Python for Windows. Start it through packaging/build-windows.
import shutil
import sys
from pathlib import Path

HERE = Path(SPECPATH)
sys.path.append(str(HERE.parent))

from windows import contents, licences

natural_voice = "--natural-voice" in sys.argv
analysis = Analysis(
    [str(HERE / "start.py")],
    hiddenimports=contents.modules(natural_voice),
    binaries=contents.libraries(),
    datas=contents.data(natural_voice),
    excludes=contents.excluded(natural_voice),
)
files = contents.with_runtime(filter(contents.is_needed, analysis.binaries + analysis.datas))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],  # Or piped output could not hold every language.
    name="ninety-nine",
    exclude_binaries=True,
    manifest=str(HERE / "ninety-nine.manifest"),
    icon=str(HERE.parents[1] / "voicegame/page/static/icons/icon.png"),
    upx=False,
)
folder = Path(COLLECT(program, files, name="ninety-nine", upx=False).name)
licences.write(folder / "licences", [source for _, source, _ in [*analysis.pure, *files]])

# Wine looks for it only here. Windows 10 and later always use their own.
if (universal_runtime := Path(sys.base_prefix, "ucrtbase.dll")).exists():
    shutil.copy(universal_runtime, folder)
