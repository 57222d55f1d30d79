# The self-contained app, for the system that builds it: ./run app
import subprocess
import sys
from pathlib import Path
from shutil import copy, which

from PyInstaller.utils.hooks import collect_data_files, copy_metadata
from PySide6.QtGui import QImage

NAME = "decisiontree-studio"
ROOT = Path(SPECPATH).parent
NOTICES = [ROOT / "LICENSE", ROOT / "NOTICE.md"]


def system_licences(binaries):
    """The copyright files of the Debian packages that libraries were taken from."""
    paths = {Path(source).resolve() for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib"))}
    if not (paths and which("dpkg")):
        return []
    patterns = [f"*/{path.parent.name}/{path.name}" for path in paths]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    files = {Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.splitlines()}
    return [(f"licences/{f.parent.name}.txt", str(f), "DATA") for f in files if f.is_file()]


found = Analysis(
    [str(ROOT / "main.py")],
    datas=[
        (ROOT / "resources", "resources"),
        (ROOT / "docs", "docs"),
        *((notice, ".") for notice in NOTICES),  # a Mac's .app holds only what is listed here
        *collect_data_files("lucide"),
        # These two find their templates by way of their source folders.
        *collect_data_files("docx", include_py_files=True),
        *collect_data_files("pptx", include_py_files=True),
        *copy_metadata(NAME, recursive=True),  # each library's licence
    ],
    # The subcommands are imported by name, which PyInstaller cannot see.
    hiddenimports=[f"ui.cli.{path.stem}" for path in (ROOT / "ui" / "cli").glob("[!_]*.py")],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    # readline is under the GPL, and the network modules are never used.
    excludes=["hypothesis", "mypy", "pytest", "readline", "tkinter", "PySide6.QtNetwork"],
)
found.datas += system_licences(found.binaries)

icon = str(Path(workpath, "icon.png"))  # PyInstaller turns it into each system's own format
assert QImage(str(ROOT / "resources" / "desktop" / f"{NAME}.svg")).save(icon)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],  # Qt takes file names as UTF-8 in every locale
    name=NAME,
    exclude_binaries=True,
    console=False,
    icon=None if sys.platform == "linux" else icon,
)
folder = COLLECT(program, found.binaries, found.datas, name=NAME)
for notice in NOTICES:  # beside the program too, where they are seen
    copy(notice, folder.name)
if sys.platform == "darwin":
    documents = [{"CFBundleTypeExtensions": ["dtree"], "CFBundleTypeRole": "Editor"}]
    BUNDLE(folder, name="Decision Tree Studio.app", icon=icon, info_plist={"CFBundleDocumentTypes": documents})
