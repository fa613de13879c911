"""routes.py HIPIFY TOOLCHAIN [--only=GROUP,...] [INPUT]... [-- FLAG...]

Times each way to call hipify-c, with one job and with caches of its own. The inputs are not changed. The groups are:

  fixed    what needs no input: --lookup, the support documents, and making and starting a toolkit
  file     for each file: translating it, from the command line and through the library
  compile  for each source file: what the toolkit's compilers add to compiling it with the FLAGs
  tree     for each directory: translating it, --examine, the reports, --port with no check, and --switch
  check    for each directory: --port with its check, which can take minutes
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from meter import Command, Cost, Failure, measure, once, report_failure, show_time, sources_in
from toolkit import COMPILERS, compile_once, make_toolkit

HERE = Path(__file__).resolve().parent
Rows = Iterator[tuple[str, float, str]]


def row(name: str, cost: Cost) -> tuple[str, float, str]:
    return name, cost.seconds, f"{cost.megabytes:.0f} MB"


class Bench(NamedTuple):
    hipify: str
    toolchain: Path
    scratch: Path
    flags: list[str]

    def clear(self, *names: str) -> None:
        for name in names:
            shutil.rmtree(self.scratch / name, ignore_errors=True)

    def command(self, *arguments: str | Path) -> Command:
        environment = os.environ | {
            "ROCM_PATH": str(self.toolchain / "usr"),
            "HIPCXX": str(self.toolchain / "bin/clang++"),
            "XDG_CACHE_HOME": str(self.scratch / "cache"),
        }
        return Command([self.hipify, *arguments], self.scratch, environment)

    def cost(self, *arguments: str | Path, without: str = "out") -> Cost:
        """Of hipify-c with those arguments, when that directory is not there yet."""
        return measure(self.command(*arguments), lambda: self.clear(without))


def fixed(bench: Bench) -> Rows:
    for option in "--version", "--help", "--lookup=cudaMemcpyAsync", "--explain=inline-ptx":
        yield row(option, bench.cost(option))
    for option in "--md", "--csv":
        yield row(option, bench.cost(option, "--o-dir=out"))
    yield row("--perl", bench.cost("--perl", "--o-hipify-perl-dir=out"))
    yield row("--python", bench.cost("--python", "--o-python-map-dir=out"))
    yield row("--toolkit=DIR", bench.cost("--toolkit=out", "--offload-arch=gfx942"))
    for compiler in "nvcc", "g++":
        words = [f"{bench.scratch}/out/bin/{compiler}", "--version"]
        yield row(f"the toolkit's {compiler} --version", measure(bench.command()._replace(words=words)))
    yield row("g++ --version, to compare", measure(Command(["g++", "--version"])))
    start = "--offload-arch=gfx942", "--exec", "--", "true"
    yield row("--exec -- true, empty cache", bench.cost(*start, without="cache"))
    yield row("--exec -- true, warm cache", bench.cost(*start))


def library_program(bench: Bench) -> Path:
    """The library lies beside a program that is built, and in `lib` for one that is installed."""
    program, home = bench.scratch / "library", Path(bench.hipify).parent
    places = [f"{flag}{place}" for flag in ("-L", "-Wl,-rpath,") for place in (home, home.parent / "lib")]
    source = [f"-I{HERE}/../../src/translate", str(HERE / "library.c")]
    subprocess.run(["cc", *source, *places, "-lhipify-c", "-o", str(program)], check=True)
    return program


def file(bench: Bench, path: Path) -> Rows:
    yield row("FILE", bench.cost(path))
    yield row("standard input", measure(bench.command("-")._replace(input=path, directory=path.parent)))
    program = library_program(bench)
    first, several = (measure(Command([program, path, count])) for count in ("1", "6"))
    yield row("a program with one hipify_translate", first)
    yield "each further hipify_translate", (several.seconds - first.seconds) / 5, ""


def compiling(bench: Bench, path: Path) -> Rows:
    with tempfile.TemporaryDirectory() as name:
        environment = make_toolkit(bench.hipify, bench.toolchain, Path(name), [])
        for cache, runs in ("empty", 1), ("warm", 3):
            times = [compile_once(path, bench.flags, environment, Path(name)) for _ in range(runs)]
            whole, own = (statistics.median(column) for column in zip(*times))
            note = f"{100 * own / (whole - own):.1f}% on top of the compiler's {show_time(whole - own)}"
            yield f"the toolkit's {COMPILERS[path.suffix]} adds, {cache} cache", own, note


def tree(bench: Bench, path: Path) -> Rows:
    def copy() -> None:
        bench.clear("copy")
        shutil.copytree(path, bench.scratch / "copy", symlinks=True, ignore=shutil.ignore_patterns(".git"))

    yield row("--diff", bench.cost("-j1", "--diff", path))
    yield row("--o-dir", bench.cost("-j1", "--o-dir=out", path))
    yield row("--o-dir, again", measure(bench.command("-j1", "--o-dir=out", path)))
    yield row("--inplace", measure(bench.command("-j1", "--inplace", "copy"), copy))
    yield row("--examine", bench.cost("-j1", "--examine", path))
    for extension in "html", "json", "sarif":
        yield row(f"--report=FILE.{extension}", bench.cost("-j1", "--no-output", f"--report=report.{extension}", path))
    yield row("--port --no-check", bench.cost("-j1", "--port", "--no-check", "--o-dir=out", path))
    if (path / "CMakeLists.txt").exists() or (path / "Makefile").exists():
        yield row("--switch", bench.cost("--switch", path))


def check(bench: Bench, path: Path) -> Rows:
    bench.clear("cache")
    command = bench.command("-j1", "--port", "--o-dir=out", path)._replace(errors=bench.scratch / "summary")
    for cache in "empty", "warm":
        bench.clear("out")
        seconds = once(command)
        lines = (bench.scratch / "summary").read_text(errors="replace").splitlines()
        yield f"--port, {cache} cache", seconds, "".join(line.strip() for line in lines if line.startswith("  Check:"))


GROUPS: dict[str, tuple[Callable[[Bench, Path], Rows], Callable[[Path], bool]]] = {
    "file": (file, Path.is_file),
    "compile": (compiling, lambda path: path.is_file() and path.suffix in COMPILERS),
    "tree": (tree, Path.is_dir),
    "check": (check, Path.is_dir),
}


def show(rows: Rows) -> bool:
    """Returns false if a command failed."""
    try:
        for name, seconds, note in rows:
            print(f"  {name:44}{show_time(seconds):>9}  {note}".rstrip(), flush=True)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return False
    return True


def main() -> None:
    hipify, toolchain, *words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    inputs, groups = words[:end], ["fixed", *GROUPS]
    if inputs and inputs[0].startswith("--only="):
        chosen = inputs.pop(0).removeprefix("--only=").split(",")
        if not set(chosen) <= set(groups):
            raise Failure(f"the groups are {', '.join(groups)}")
        groups = chosen
    sources = {Path(name).resolve(): sources_in(Path(name)) for name in inputs}
    with tempfile.TemporaryDirectory() as scratch:
        bench, is_whole = Bench(hipify, Path(toolchain), Path(scratch), words[end + 1 :]), True
        if "fixed" in groups:
            print("With no input")
            is_whole &= show(fixed(bench))
        for path, files in sources.items():
            print(f"{path}: {len(files)} files, {sum(source.stat().st_size for source in files) / 1e3:,.0f} KB")
            for name, (rows, takes) in GROUPS.items():
                if name in groups and takes(path):
                    is_whole &= show(rows(bench, path))
    if not is_whole:
        raise Failure("some routes were not timed")


if __name__ == "__main__":
    report_failure(main)
