"""Writes, for each ROCm header that the maps name, a file that includes it and uses its targets.

usage: use_targets.py MAP_FOLDER OUTPUT_FOLDER

A file includes nothing else, so compiling it also shows that the header
column is right. Constants are compared with the values that the maps record.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

Row = dict[str, str]
TESTED_RELEASE = (7, 2)


def read_rows(folder: Path) -> list[Row]:
    rows: list[Row] = []
    for path in sorted(folder.glob("*.tsv")):
        heading, *lines = (line.split("\t") for line in path.read_text().splitlines() if line[0] != "#")
        titles = [title.split(":")[0] for title in heading]
        rows += [dict(zip(titles, line)) for line in lines]
    return rows


def release_of(cell: str) -> tuple[int, ...]:
    return () if cell == "-" else tuple(map(int, cell.lstrip("<=").split(".")))


class Uses:
    """The uses of one side's targets, `hip` or `roc`."""

    def __init__(self, rows: list[Row], side: str) -> None:
        self.side = side
        self.rows = [
            row
            for row in rows
            if row[side] != "-"
            and row[f"{side}_removed"] == "-"
            and row["evidence"] == "header"
            and release_of(row[f"{side}_added"]) <= TESTED_RELEASE
        ]
        self.targets = {(row["scope"], row["name"]): row[side] for row in self.rows}
        self.unnamed: dict[str, list[str]] = defaultdict(list)
        for row in self.rows:
            # An unnamed union shares its row with a namesake inside it, as `handle` does.
            if row["kind"] == "member" and row[f"{side}_signature"] in ("struct", "union", "void *", "hipArray_t"):
                self.unnamed[row["scope"]].append(row[side])

    def qualified(self, scope: str, name: str) -> str:
        if scope == "-":
            return f"::{name}"
        outer, _, inner = scope.rpartition("::")
        return f"{self.qualified(outer or '-', self.targets[outer or '-', inner])}::{name}"

    def member(self, row: Row) -> str:
        """The member may lie in an unnamed struct, at any depth."""
        deeper = "".join(
            f"if constexpr (requires(T t) {{ t.{name}; }}) if (has<decltype(T::{name})>()) return true;"
            for name in self.unnamed[row["scope"]]
        )
        return (
            f"template <class T> constexpr bool has() {{ {deeper}"
            f"return requires(T t) {{ t.{row[self.side]}; }}; }}"
            f"static_assert(has<{self.targets['-', row['scope']]}>());"
        )

    def use(self, row: Row) -> str:
        target = row[self.side]
        if row["kind"] == "member":
            return self.member(row)
        if row[f"{self.side}_header"] == "-":
            return f"using type = {target};" if row["kind"] == "type" else f"void {target} function();"
        name = self.qualified(row["scope"], target)
        if row["kind"] == "namespace":
            return f"namespace alias = {name};"
        value = re.fullmatch(r"(?:\w+ = )?(-?\d+)", row[f"{self.side}_signature"])
        if value:
            constant = target if row["scope"] == "-" else name
            return f"static_assert((unsigned long long)({constant}) == {value[1]}ull);"
        return f"\n#ifndef {target}\nusing {name};\n#endif\n"


def main() -> None:
    maps, output = map(Path, sys.argv[1:])
    rows = read_rows(maps)
    files: dict[str, list[str]] = defaultdict(list)
    for side in ("hip", "roc"):
        uses = Uses(rows, side)
        for row in uses.rows:
            header = row[f"{side}_header"]
            files["hip/hip_runtime.h" if header == "-" else header].append(uses.use(row))
    includes = (maps / "rules/includes/toolkit.tsv").read_text().splitlines()
    after_runtime = {line.split("\t")[3] for line in includes if line.endswith("\truntime")}
    for header, lines in files.items():
        body = "".join(f"namespace use_{number} {{ {line} }}\n" for number, line in enumerate(lines))
        first = "#include <hip/hip_runtime.h>\n" if header in after_runtime else ""
        (output / f"{Path(header).stem}.hip").write_text(f"{first}#include <{header}>\n{body}")
    print(f"{sum(map(len, files.values()))} targets in {len(files)} headers")


if __name__ == "__main__":
    main()
