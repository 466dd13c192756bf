"""Where the recorded releases are, and the files that their scenarios use.

Every recording depends on the files in `data/`, so add to them but never edit one. The keys there come from
a solver that shares no code with Fleetline.
"""

import shutil
from pathlib import Path

RECORDINGS = Path(__file__).parent / "releases"
RELEASES = sorted(path.name for path in RECORDINGS.glob("[0-9]*"))
DATA = Path(__file__).parent / "data"
SCRIPT = "program/guess.sh"


def releases_since(first: str) -> list[str]:
    """Return the recorded releases from `first` on."""
    return [release for release in RELEASES if _numbers(release) >= _numbers(first)]


def _numbers(release: str) -> list[int]:
    return [int(number) for number in release.split(".")]


def copy_data(folder: Path) -> Path:
    """Copy the scenarios' files into the folder, and return its real path."""
    shutil.copytree(DATA, folder, dirs_exist_ok=True)
    (folder / SCRIPT).chmod(0o755)
    return folder.resolve()
