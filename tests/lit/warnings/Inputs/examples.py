"""examples.py SOURCE

Translates both versions of the example that --explain prints, for each warning that SOURCE has one for.
They are left in the current directory, as NAME-before.cu and NAME-after.cu.
"""

import re
import subprocess
import sys
from pathlib import Path


def warnings_of(path: Path, options: list[str]) -> list[str]:
    run = subprocess.run(["hipify-c", "--no-output", *options, path], capture_output=True, text=True, check=True)
    return re.findall(r"warning: .* \[(.*)\]$", run.stderr, re.M)


def fault_of(name: str) -> str | None:
    text = subprocess.check_output(["hipify-c", "--explain", name], text=True)
    options = ["--warp=native"] if "\nWith --warp=native, " in text else []
    before, after = Path(f"{name}-before.cu"), Path(f"{name}-after.cu")
    for path, code in zip((before, after), re.findall(r"(?:^    .*\n)+", text, re.M), strict=True):
        path.write_text(code)
    if name not in warnings_of(before, options):
        return f"{before} does not get the warning"
    left = warnings_of(after, options)
    return f"{after} gets {left}" if left else None


def main() -> int:
    constants = re.findall(r"\bWARNING_(\w+)", Path(sys.argv[1]).read_text())
    faults = [fault for constant in constants if (fault := fault_of(constant.lower().replace("_", "-")))]
    print(*faults, f"{len(constants)} examples, {len(faults)} faults", sep="\n")
    return bool(faults) or not constants


if __name__ == "__main__":
    sys.exit(main())
