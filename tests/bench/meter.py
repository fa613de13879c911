"""What a command costs. CPU time is the user's and the system's, with that of the processes it waits for."""

import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

SOURCE_EXTENSIONS = {".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl"}


class Failure(Exception):
    pass


class Command(NamedTuple):
    words: Sequence[str | Path]
    directory: Path | None = None
    environment: Mapping[str, str] | None = None
    input: str | Path = os.devnull
    errors: Path | None = None  # keeps what it prints there


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command: Command) -> float:
    """Runs the command, and returns its CPU seconds."""
    errors = open(command.errors, "w+b") if command.errors else tempfile.TemporaryFile()
    with errors, open(command.input, "rb") as stdin:
        child = subprocess.Popen(
            command.words, cwd=command.directory, env=command.environment, stdin=stdin, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, child.returncode, used = os.wait4(child.pid, 0)
        if child.returncode:
            errors.seek(0)
            raise Failure(f"{' '.join(map(str, command.words))} failed:\n{errors.read()[-2000:].decode(errors='replace')}")
    return float(used.ru_utime + used.ru_stime)


def measure(command: Command, prepare: Callable[[], object] = tuple) -> Cost:
    """The median of as many runs as fit in half a second, and at most 50. `prepare` is called before each."""
    # A child of this process would start with this process's peak of memory.
    with tempfile.NamedTemporaryFile("r") as peak:
        prepare()
        first = once(command._replace(words=["/usr/bin/time", "-f", "%M", "-o", peak.name, *command.words]))
        megabytes = int(peak.read()) / 1024
    times = []
    for _ in range(min(50, int(0.5 / first))):
        prepare()
        times.append(once(command))
    return Cost(statistics.median(times or [first]), megabytes)


def sources_in(path: Path) -> list[Path]:
    """A file, or the sources below a directory."""
    files = [file for file in path.rglob("*") if not file.is_symlink()] if path.is_dir() else [path]
    sources = sorted((file for file in files if file.suffix.lower() in SOURCE_EXTENSIONS and file.is_file()), key=str)
    if not sources:
        raise Failure(f"{path} has no sources")
    return sources


def show_time(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{1000 * seconds:.{int(seconds < 0.01)}f} ms"


def report_failure(main: Callable[[], None]) -> None:
    try:
        main()
    except Failure as failure:
        raise SystemExit(str(failure)) from None
