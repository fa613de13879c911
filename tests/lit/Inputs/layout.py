"""layout.py ROOT BUILD: checks the layers of src against the table in docs/contributing/architecture.md."""

import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path


def upward_includes(root: Path) -> list[str]:
    folders = re.findall(r"^\| `src/(\w+)`", (root / "docs/contributing/architecture.md").read_text(), re.M)
    faults = [f"src/{path.name} is not in the table" for path in (root / "src").iterdir() if path.is_dir() and path.name not in folders]
    for path in sorted((root / "src").glob("*/**/*.[ch]")):
        own = path.relative_to(root / "src").parts[0]
        above = folders[: folders.index(own)] if own in folders else []
        for folder in re.findall(r'^#include "(\w+)/', path.read_text(), re.M):
            if folder in above:
                faults.append(f"{path.relative_to(root)} includes from src/{folder}")
    return faults


def readings_in_rules(root: Path) -> list[str]:
    """A rule gets declarations and statements from src/sema and src/analysis, and reads none."""
    readers = {root / "src/syntax" / f"{name}.h" for name in ("declarators", "statements", "variables")}
    faults = []
    for rule in sorted((root / "src/rules").glob("**/*.[ch]")):
        reached, todo = set(), [rule]
        while todo:
            for name in re.findall(r'^#include "(.+)"', todo.pop().read_text(), re.M):
                header = root / "src" / name
                if header.exists() and header not in reached:
                    reached.add(header)
                    todo.append(header)
        faults += [f"{rule.relative_to(root)} includes {header.name}" for header in sorted(reached & readers)]
    return faults


def circles(root: Path, build: Path) -> list[str]:
    objects = [
        path
        for path in build.glob("src/**/*.c.o")
        if (root / "src" / str(path).split(".dir/")[1][:-2]).exists() or "hipify-c.dir" in path.parts
    ]
    assert len(objects) > 100, "the build's objects were not found"
    homes: dict[str, str] = {}
    needs: dict[str, set[str]] = {}
    for line in subprocess.check_output(["nm", "-APg", *objects], text=True).splitlines():
        path, symbol, kind = line.split()[:3]
        name = path.split(".dir/")[1][:-3]
        if kind == "U":
            needs.setdefault(name, set()).add(symbol)
        else:
            homes[symbol] = name
    graph = {name: {homes[symbol] for symbol in symbols if symbol in homes} for name, symbols in needs.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return ["a circle: " + " <- ".join(error.args[1])]
    return []


found = upward_includes(Path(sys.argv[1])) + readings_in_rules(Path(sys.argv[1])) + circles(Path(sys.argv[1]), Path(sys.argv[2]))
sys.exit("\n".join(found) or None)
