"""needs.py ALL-PIECES HEADER...: prints each function or type that a piece uses and does not carry."""

import re
import sys
from functools import cache
from pathlib import Path


def pieces(text: str) -> dict[str, str]:
    text = re.sub(r"(?m)^//:.*", "", text)
    parts = re.split(r"(?m)^#ifndef HIPIFY_HAS_(\w+).*\n#define HIPIFY_HAS_\1\b", text)
    return dict(zip(parts[1::2], parts[2::2]))


def names(text: str) -> list[str]:
    return re.findall(r"\b(?:hipify|HIPIFY(?!_HAS_))_\w+\b(?!##)", text)


sources = {name: text for path in sys.argv[2:] for name, text in pieces(Path(path).read_text()).items()}
code = {name: names(re.sub(r"//.*", "", text)) for name, text in sources.items()}
first: dict[str, str] = {}
for piece in pieces(Path(sys.argv[1]).read_text()):
    for name in code.get(piece, []):
        first.setdefault(name, piece)


@cache
def carried(piece: str) -> frozenset[str]:
    named = set(names(sources[piece].rpartition("#endif")[0])) & set(sources) - {piece}
    return frozenset({piece}).union(*map(carried, named))


for piece, used in code.items():
    for name in sorted(set(used)):
        if name.islower() and first[name] not in carried(piece):
            print(f"{piece} uses {name} of {first[name]}")
