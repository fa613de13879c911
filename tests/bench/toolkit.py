"""toolkit.py HIPIFY TOOLCHAIN SOURCES [FLAG]...

Compiles the sources below a folder, or those that a pattern matches, through a toolkit with an empty cache. The
compilers note their own CPU time. All else is what the toolkit adds, with any run that it gave up or repaired.
The flags --cuda-arch= and --cuda-version= are the toolkit's own.
"""

import glob
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from meter import Command, Failure, once

COMPILERS = {".cu": "nvcc", ".cpp": "g++", ".cc": "g++", ".c": "gcc"}
TIMED = """#!/bin/bash
{compiler} "$@"
status=$?
times > {log}
exit $status
"""


def make_toolkit(hipify: str, toolchain: Path, scratch: Path, choices: list[str]) -> dict[str, str]:
    """Returns the environment that uses it. Each compiler leaves its time in the file `times`."""
    timed = scratch / "timed"
    timed.mkdir()
    for name, compiler in ("clang++", toolchain / "bin/clang++"), ("g++", shutil.which("g++")), ("gcc", shutil.which("gcc")):
        (timed / name).write_text(TIMED.format(compiler=shlex.quote(str(compiler)), log=shlex.quote(f"{scratch}/times")))
        (timed / name).chmod(0o755)
    environment = os.environ | {
        "ROCM_PATH": str(toolchain / "usr"),
        "PATH": f"{scratch}/kit/bin:{timed}:{os.environ['PATH']}",
        "HIPIFY_TOOLKIT_CACHE": f"{scratch}/cache",
    }
    options = [f"--toolkit={scratch}/kit", f"--hip-compiler={timed}/clang++", "--offload-arch=gfx942", "--quiet-warnings"]
    subprocess.run([hipify, *options, *choices], env=environment, check=True)
    return environment


def compile_once(source: Path, flags: list[str], environment: dict[str, str], scratch: Path) -> tuple[float, float]:
    """Returns the whole CPU time, and the toolkit's part of it."""
    command = [COMPILERS[source.suffix], "-O2", *flags, "-c", str(source), "-o", f"{scratch}/unit.o"]
    whole = once(Command(command, environment=environment))
    noted = re.findall(r"(\d+)m([\d.,]+)s", (scratch / "times").read_text())
    return whole, whole - sum(60 * int(minutes) + float(seconds.replace(",", ".")) for minutes, seconds in noted)


def main() -> None:
    hipify, toolchain, folder, *flags = sys.argv[1:]
    choices = [flag for flag in flags if flag.startswith(("--cuda-arch=", "--cuda-version="))]
    flags = [flag for flag in flags if flag not in choices]
    paths = Path(folder).rglob("*") if os.path.isdir(folder) else map(Path, glob.glob(folder))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        environment = make_toolkit(hipify, Path(toolchain), scratch, choices)
        times, failed = [], 0
        for source in sorted(path for path in paths if path.suffix in COMPILERS):
            try:
                times.append(compile_once(source, flags, environment, scratch))
            except Failure:
                failed += 1
    if not times:
        sys.exit(f"no source in {folder} compiles with those flags")
    whole, own = sum(time[0] for time in times), sum(time[1] for time in times)
    print(f"{folder}: {len(times)} units, and {failed} left out that do not compile")
    print(f"  {whole:.1f} s of CPU, of which the toolkit's are {own:.2f} s: it adds {100 * own / (whole - own):.1f}%")


if __name__ == "__main__":
    main()
