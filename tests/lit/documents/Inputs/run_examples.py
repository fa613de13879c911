"""Runs the `console` blocks of Markdown pages, each in a fresh copy of the examples.

A line that starts with `$ ` is a command. The lines after it are what it prints, where `...` stands
for any number of lines.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def run_block(block: str, examples: Path) -> list[str]:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(examples, scratch, dirs_exist_ok=True)
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            run = subprocess.run(
                ["bash", "-c", command], cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
            )
            pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())
            if run.returncode != 0 or not re.fullmatch(pattern, run.stdout):
                faults.append(f"$ {command}\n{run.stdout}")
    return faults


def main() -> int:
    examples, *pages = map(Path, sys.argv[1:])
    faults, count = [], 0
    for page in pages:
        text = page.read_text(encoding="utf-8")
        for block in re.findall(r"^```console\n(.*?)^```", text, re.M | re.S):
            count += 1
            faults += [f"{page}: error: {fault}" for fault in run_block(block, examples)]
    print(*faults, f"{count} examples, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
