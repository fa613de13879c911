"""Holds a translated probe to its record from an NVIDIA GPU.

  probes.py compare NAME.txt [CASE...] -- COMMAND...   runs the cases, and starts again after a crash
  probes.py ran NAME.txt...                            prints maps/rules/ran.tsv

NAME.differs lists the cases that do not agree, each as `CASE warned: WHY` if the translation warns
of it, or `CASE simulator: WHY` if hand-written HIP fails there too. A warned case must differ, so
that a ROCm which mends it is noticed. The simulator's are not run unless they are named.
"""

import math
import subprocess
import sys
from pathlib import Path

Cases = dict[str, list[list[str]]]

RAN = """\
# The libraries' functions whose translation has run, and has given what an NVIDIA GPU gave.
# bin/update-docs writes this from the records in tests/lit/libraries.
name:key"""


def parse(text: str) -> Cases:
    cases: Cases = {}
    lines: list[list[str]] = []
    for words in map(str.split, text.splitlines()):
        if words[:1] == ["case"]:
            lines = cases[words[1]] = []
        elif words[:1] in (["call"], ["values"], ["end"]):
            lines.append(words)
    return cases


def excuses(record: Path) -> dict[str, str]:
    listed = record.with_suffix(".differs")
    rows = map(str.split, listed.read_text().splitlines() if listed.exists() else [])
    return {row[0]: row[1] for row in rows}


def line_fault(wanted: list[str], got: list[str]) -> str:
    if wanted[0] != got[0] or len(wanted) != len(got):
        return f"{' '.join(got[:3])} in place of {' '.join(wanted[:3])}"
    if wanted[0] == "call":
        return "" if wanted[2] == got[2] else f"{wanted[1]} is {got[2]}"
    pairs = [(float(a), float(b)) for a, b in zip(wanted[3:], got[3:])]
    scale = max((abs(a) for a, _ in pairs if math.isfinite(a)), default=0)
    for index, (a, b) in enumerate(pairs):
        if not (a == b or abs(a - b) <= float(wanted[2]) * (scale or 1) or math.isnan(a) and math.isnan(b)):
            return f"{wanted[1]}[{index}] is {b}, not {a}"
    return ""


def fault(wanted: list[list[str]], got: list[list[str]]) -> str:
    found = next(filter(None, map(line_fault, wanted, got)), "")
    return found or ("" if len(got) == len(wanted) else f"stops before {' '.join(wanted[len(got)][:2])}")


def compare(record: Path, names: list[str], command: list[str]) -> int:
    wanted, excused = parse(record.read_text()), excuses(record)
    names = names or [name for name in wanted if excused.get(name) != "simulator:"]
    got: Cases = {}
    while left := [name for name in names if name not in got]:
        ran = parse(subprocess.run([*command, *left], stdout=subprocess.PIPE, text=True, check=False).stdout)
        if not ran:
            sys.exit(f"{record.name}: the program runs none of {' '.join(left)}")
        got |= ran
    faults = {name: fault(wanted[name], got[name]) for name in names}
    wrong = [name for name in names if bool(faults[name]) != (excused.get(name) == "warned:")]
    for name in wrong:
        print(f"{name}: {faults[name] or 'agrees, and is listed as differing'}")
    print(f"{record.name}: {sum(not found for found in faults.values())} of {len(names)} cases agree")
    return bool(wrong)


def ran(records: list[Path]) -> None:
    names = {
        line[1]
        for record in records
        for name, lines in parse(record.read_text()).items()
        if name not in excuses(record)
        for line in lines
        if line[0] == "call" and line[2] == "ok" and not line[1].startswith("cuda")
    }
    print(RAN, *sorted(names), sep="\n")


if __name__ == "__main__":
    if sys.argv[1] == "ran":
        ran([Path(name) for name in sys.argv[2:]])
    else:
        split = sys.argv.index("--")
        sys.exit(compare(Path(sys.argv[2]), sys.argv[3:split], sys.argv[split + 1 :]))
