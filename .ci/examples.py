"""The command lines and the model file that the manual shows, and how to try them."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
_COMMAND = re.compile(
    r"^(?:decisiontree|\./run) (?!test|bench|app|screenshots)(\w.*)(?:\n# prints: (.*))?", re.M
)


class Example(NamedTuple):
    arguments: list[str]
    prints: str

    def check(self, program: list[str], folder: Path) -> None:
        done = subprocess.run(
            [*program, *self.arguments],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert (done.returncode, done.stderr) == (0, ""), (self, done.stderr)
        assert self.prints in " ".join(done.stdout.split()), (self, done.stdout)
        if self.arguments[0] in ("export", "report", "exercise", "flip"):
            assert (folder / self.arguments[2]).stat().st_size, self
        else:
            assert done.stdout, self


def examples() -> list[Example]:
    return [
        Example(shlex.split(line, comments=True), prints)
        for page in PAGES
        for block in page.read_text("utf-8").split("```")[1::2]
        for line, prints in _COMMAND.findall(block)
    ]


def furnish(folder: Path) -> None:
    """Put in it the files that the examples read."""
    shutil.copytree(ROOT / "resources" / "cases", folder / "resources" / "cases")
    page = (ROOT / "docs" / "file-format.md").read_text("utf-8")
    (folder / "build.dtree").write_text(page.split("```json")[1].split("```")[0], "utf-8")
