#!/usr/bin/env python3
"""Fails if a text of the program is missing from a translation, or has lost a placeholder.

With --update, it first brings the translations' files up to date, for Qt Linguist.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["app", "core", "editor", "injection", "viewport"]
CONTEXT = "terrastage::Text"


def update(catalogue: Path) -> None:
    subprocess.run(["/usr/lib/qt6/bin/lupdate", *SOURCES, "-I", ".", "-locations", "none",
                    "-no-obsolete", "-silent", "-ts", catalogue], cwd=ROOT, check=True)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?\d|\[\*\]", text))


def faults_in(catalogue: Path) -> list[str]:
    faults = []
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            if context.findtext("name") != CONTEXT:
                faults.append(f"write {CONTEXT}::tr in full, or lupdate misplaces: {source}")
            elif translation is None or not translation.text or translation.get("type"):
                faults.append(f"not translated: {source}")
            elif placeholders(source) != placeholders(translation.text):
                faults.append(f"other placeholders: {source}")
    return faults


def main() -> int:
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        for catalogue in (ROOT / "translations").glob("*.ts"):
            copy = catalogue if "--update" in sys.argv else Path(shutil.copy(catalogue, folder))
            update(copy)
            faults += [f"{catalogue.name}: {fault}" for fault in faults_in(copy)]
    print("\n".join(faults) or "The translations are whole.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
