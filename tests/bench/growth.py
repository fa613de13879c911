"""growth.py PROGRAM [instructions] [SHAPE|ROUTE]...

Prints how many times as much a tree ten times the size costs, for each shape of tree and each route
of output, or for those named. The cost is the least CPU time of several runs, the kernel's included.
With `instructions` it is the program's own instructions, as Valgrind counts them, on smaller trees:
a busy machine does not change those.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from meter import Command, once, report_failure

Files = Iterator[tuple[str, str]]
CODE = "void f(void *p) { cudaFree(p); }\n"


def text(*includes: str) -> str:
    return "".join(f'#include "{name}"\n' for name in includes) + CODE


def flat(n: int) -> Files:
    """One folder."""
    for i in range(2 * n):
        yield f"s{i}.cu", text()


def modules(n: int) -> Files:
    """Each module includes its own header and two of other modules."""
    for i in range(n):
        yield f"m{i}/include/h{i}.cuh", text()
        yield f"m{i}/src/s.cu", text(f"h{i}.cuh", f"h{i // 2}.cuh", f"h{(i + 1) % n}.cuh")


def umbrella(n: int) -> Files:
    """Each module includes one header that includes those of all."""
    yield "include/all.cuh", text(*(f"h{i}.cuh" for i in range(n)))
    for i in range(n):
        yield f"m{i}/include/h{i}.cuh", text()
        yield f"m{i}/src/s.cu", text("all.cuh")


def namesakes(n: int) -> Files:
    """Each program has a common.cuh, which a shared header includes too."""
    yield "shared/util.cuh", text("common.cuh")
    for i in range(n):
        yield f"app{i}/include/common.cuh", text()
        yield f"app{i}/src/main.cu", text("common.cuh", "util.cuh")


def chain(n: int) -> Files:
    """Each header includes the next, in another folder."""
    for i in range(n):
        yield f"m{i}/h{i}.cuh", text(f"h{i + 1}.cuh")
        yield f"m{i}/s.cu", text(f"h{i}.cuh")


def diamonds(n: int) -> Files:
    """Each of two headers includes both of the next layer."""
    for i in range(n):
        for side in "ab":
            yield f"{side}{i}/{side}{i}.cuh", text(f"a{i + 1}.cuh", f"b{i + 1}.cuh")


def cycle(n: int) -> Files:
    """The headers form a ring, in both directions."""
    for i in range(n):
        yield f"m{i}/h{i}.cuh", text(f"h{(i + 1) % n}.cuh", f"../m{(i - 1) % n}/h{(i - 1) % n}.cuh")
        yield f"m{i}/s.cu", text(f"h{i}.cuh")


def deep(n: int) -> Files:
    """Folders ten times as deep, with as many files in each."""
    for i in range(n):
        folder = "d/" * (i // 100)
        yield f"{folder}include/h{i}.cuh", text(f"h{i // 2}.cuh")
        yield f"{folder}s{i}.cu", text(f"h{i}.cuh")


def stub(n: int) -> Files:
    """An umbrella, in a tree that has a stub of a toolkit header that all include."""
    yield "stubs/cuda_runtime.h", "\n"
    for path, content in umbrella(n):
        yield path, "#include <cuda_runtime.h>\n" + content


def copies(n: int) -> Files:
    """An umbrella, each of whose headers has a copy that is just as near."""
    for path, content in umbrella(n):
        yield path, content
        if "/include/" in path:
            yield f"x{path}", content


def flags(n: int) -> Files:
    """An umbrella, with an -I for each module."""
    yield "flags.rsp", "".join(f"-Itree/m{i}/include\n" for i in range(n))
    for path, content in umbrella(n):
        yield path, "#include <vector>\n" + content


def switches(n: int) -> Files:
    """An umbrella whose headers define and test macros, and each include one that picks a vendor."""
    yield "include/settings.h", "#pragma once\n#define VENDOR 1\n"
    yield "include/other.h", "#pragma once\n#define cudaFree otherFree\n"
    yield "include/gpu.h", '#pragma once\n#include "settings.h"\n#if VENDOR == 2\n#include "other.h"\n#endif\n'
    for i, (path, content) in enumerate(umbrella(n)):
        yield path, f'#pragma once\n#include "gpu.h"\n#define SIZE{i} 1\n#if SIZE{i}\n#define WIDE{i}\n#endif\n{content}'


def halves(n: int) -> Files:
    """An umbrella of headers that use half precision, whose helpers need further headers of HIP's."""
    for path, content in umbrella(n):
        yield path, f"#include <cuda_fp16.h>\n{content}__device__ int g(__half a) {{ return __half2int_rn(a); }}\n"


SHAPES = [flat, modules, umbrella, namesakes, chain, diamonds, cycle, deep, stub, copies, flags, switches, halves]
ROUTES = {
    "no-output": ["--no-output"],
    "inplace": ["--inplace"],
    "rename": ["--inplace", "--rename"],
    "o-dir": ["--o-dir=out"],
    "diff": ["--diff"],
    "report": ["--no-output", "--report=report.json"],
}


def plant(folder: Path, files: Files) -> None:
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def milliseconds(command: list[str], folder: Path) -> float:
    return 1000 * once(Command(command, folder))


def million_instructions(command: list[str], folder: Path) -> float:
    milliseconds(["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts", *command], folder)
    return int((folder / "counts").read_text().rpartition("summary:")[2]) / 1e6


class Meter(NamedTuple):
    measure: Callable[[list[str], Path], float]
    unit: str
    small: int
    runs: int


def cost(meter: Meter, command: list[str], files: list[tuple[str, str]]) -> float:
    costs = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for _ in range(meter.runs):
            shutil.rmtree(folder / ("tree" if "--inplace" in command else "out"), ignore_errors=True)
            if not (folder / "tree").exists():
                plant(folder / "tree", iter(files))
            listed = ["@tree/flags.rsp"] if (folder / "tree/flags.rsp").exists() else []
            costs.append(meter.measure([*command, *listed, "tree"], folder))
    return min(costs)


def main(program: str, names: list[str]) -> None:
    unknown = set(names) - {shape.__name__ for shape in SHAPES} - {*ROUTES, "instructions"}
    if unknown:
        sys.exit(f"no shape or route is named {', '.join(sorted(unknown))}")
    meter = Meter(million_instructions, "M", 100, 1) if "instructions" in names else Meter(milliseconds, "ms", 300, 3)
    routes = [route for route in ROUTES if route in names] or list(ROUTES)
    print(f"{'':10}" + "".join(f"{route:>18}" for route in routes))
    for shape in [shape for shape in SHAPES if shape.__name__ in names] or SHAPES:
        print(f"{shape.__name__:10}", end="")
        for route in routes:
            command = [program, "-j1", *ROUTES[route]]
            small, large = (cost(meter, command, list(shape(n))) for n in (meter.small, 10 * meter.small))
            print(f"{large / small:8.1f} ({large:4.0f} {meter.unit:>2})", end="", flush=True)
        print()


if __name__ == "__main__":
    report_failure(lambda: main(os.path.abspath(sys.argv[1]), sys.argv[2:]))
