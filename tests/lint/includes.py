#!/usr/bin/env python3
"""Fails if a file includes one from a folder that is not below its own.

The linker cannot tell: the libraries are static, and share one include path.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# From the top down. Folders on one line may not include each other.
LAYERS = """
    app/main
    app/subcommands
    app
    editor/window
    editor/stations editor/help editor/editing editor/timeline editor/lab editor/takes
    editor/files
    editor/regions editor/places editor/events editor/actors editor/debrief editor/feed editor/cameras
    editor/views
    editor/framework
    editor/document
    editor/widgets
    viewport/widget viewport/charts viewport/sensor
    viewport/renderer injection
    core/stations
    core/session
    core/sharing core/statistics core/sensor
    core/files
    core/dis
    core/world
    core/scenery core/effects
    core/actors
    core/history
    core/scenario
    core/mesh
    core/terrain
    core/geography
    core/basics
"""
LINE_OF = {folder: line for line, folders in enumerate(LAYERS.splitlines())
           for folder in folders.split()}


def folder_of(path: Path) -> str | None:
    return next((str(parent) for parent in path.parents if str(parent) in LINE_OF), None)


def may_include(folder: str, other: str) -> bool:
    if folder == "app/subcommands" and other.startswith("editor/"):
        return False
    return folder == other or LINE_OF[other] > LINE_OF[folder]


def faults_in(path: Path) -> list[str]:
    folder = folder_of(path)
    if folder is None:
        return [f"{path}: its folder has no place in {Path(__file__).name}"]
    included = re.findall(r'^#include "(.+)"', (ROOT / path).read_text(), re.MULTILINE)
    return [f"{path}: {folder} may not include {name}" for name in included
            if not may_include(folder, folder_of(Path(name)) or "app/main")]


def main() -> int:
    sources = [path.relative_to(ROOT) for top in sorted({name.split("/")[0] for name in LINE_OF})
               for path in sorted((ROOT / top).rglob("*")) if path.suffix in (".h", ".cpp")]
    faults = [fault for path in sources for fault in faults_in(path)]
    print("\n".join(faults) or "The includes point one way.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
