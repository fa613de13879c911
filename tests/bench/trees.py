"""trees.py HIPIFY PEER CACHE INPUT...

Times hipify-c with one job, and `hipify-perl -quiet-warnings`, on the sources of each input. PEER may be `none`.
"""

import hashlib
import statistics
import sys
import tempfile
from pathlib import Path

from meter import Command, Cost, measure, report_failure, show_time, sources_in


def peer_seconds(peer: Path, cache: Path, sources: list[Path]) -> float:
    """The peer is slow, so its time is kept for as long as it, the files and the processor are the same."""
    models = [line for line in Path("/proc/cpuinfo").read_bytes().splitlines(True) if line.startswith(b"model name")]
    key = hashlib.sha256(b"".join(models[:1]))
    for file in peer, *sources:
        key.update(file.read_bytes())
    kept = cache / "peer-times" / key.hexdigest()
    if not kept.exists():
        cost = measure(Command(["perl", peer, "-quiet-warnings", *sources]))
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(f"{cost.seconds}\n")
    return float(kept.read_text().split()[0])


def measure_whole(hipify: str, route: list[str]) -> tuple[Cost, int]:
    """With the number of files that libclang parsed."""
    with tempfile.NamedTemporaryFile() as errors:
        cost = measure(Command([hipify, "-j1", "-v", *route], errors=Path(errors.name)))
        return cost, errors.read().count(b": with libclang; ")


def main() -> None:
    hipify, peer, cache, *inputs = sys.argv[1:]
    row = "{:>6} {:>6} {:>6} {:>9} {:>11} {:>7} {:>11} {:>7}  {}".format
    print(row("files", "MB", "parsed", "hipify-c", "--ast=never", "peak MB", "hipify-perl", "ratio", "input"))
    ratios = []
    for path in map(Path, inputs):
        sources = sources_in(path)
        # A directory is named as users name it, so that its headers are found for their includers.
        route = ["--diff", str(path)] if path.is_dir() else [str(path)]
        whole, parsed = measure_whole(hipify, route)
        unparsed = measure(Command([hipify, "-j1", "--ast=never", *route]))
        comparison = ["-", "-"]
        if peer != "none":
            theirs = peer_seconds(Path(peer), Path(cache), sources)
            ratios.append((theirs / whole.seconds, path))
            comparison = [show_time(theirs), f"{theirs / whole.seconds:.1f}"]
        size = f"{sum(source.stat().st_size for source in sources) / 1e6:.1f}"
        times = show_time(whole.seconds), show_time(unparsed.seconds)
        print(row(len(sources), size, parsed, *times, f"{whole.megabytes:.0f}", *comparison, path), flush=True)
    if len(ratios) > 1:
        median = statistics.median(ratio for ratio, _ in ratios)
        print("worst ratio {:.1f} ({}), best {:.1f} ({}), median {:.1f}".format(*min(ratios), *max(ratios), median))


if __name__ == "__main__":
    report_failure(main)
