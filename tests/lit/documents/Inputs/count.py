"""count.py MAPS DOCUMENTS: hold the CSV documents against their index and against the maps."""

import csv
import sys
from pathlib import Path

maps, documents = Path(sys.argv[1]), Path(sys.argv[2])
mapped = sum(
    len([line for line in path.read_text().splitlines() if line and not line.startswith("#")]) - 1
    for path in maps.glob("*.tsv")
)
index = {row["Library"]: row for row in csv.DictReader((documents / "index.csv").open())}
listed = 0
for document in documents.glob("*_supported_by_HIP.csv"):
    title, *rest = csv.reader(document.open())
    targets = [row[5] for row in rest if len(row) == 11 and row[0] != "CUDA"]
    helped = sum(target.endswith("(helper)") for target in targets)
    entry = index.pop(title[0].removesuffix(" API supported by HIP"))
    counts = [int(entry[column]) for column in ("Names", "By helper", "Lacking")]
    assert counts == [len(targets), helped, targets.count("")], (document.name, counts)
    listed += len(targets)
assert not index, f"no document for {list(index)}"
assert listed == mapped, f"{listed} of {mapped} names: maps/rules/documents.tsv lacks a library"
