"""Call every mapped host function with CUDA's argument types, translate that and compile it.

  every_call.py MAPS OUTPUT hip|roc COMPILER...

OUTPUT's extension picks C or C++. Each signature in the maps gives a function of two lines: the
parameters, then the call. A function may fail to compile only if the translation warned about it,
and a warning that says the call was adapted is no excuse.
"""

import csv
import re
import subprocess
import sys
from pathlib import Path

HEADERS = {
    "runtime": "cuda_runtime.h cuda_profiler_api.h cuda_gl_interop.h",
    "driver": "cuda.h",
    "complex": "cuComplex.h",
    "rtc": "nvrtc.h",
    "blas": "cublas_v2.h",
    "blaslt": "cublasLt.h",
    "fft": "cufft.h cufftXt.h",
    "rand": "curand.h",
    "sparse": "cusparse.h",
    "sparselt": "cusparseLt.h",
    "solver": "cusolverDn.h cusolverSp.h cusolverRf.h",
    "dnn": "cudnn.h",
    "nccl": "nccl.h",
    "nvtx": "nvtx3/nvToolsExt.h",
}
# ROCm's headers for these are C++ only.
NOT_IN_C = {"blaslt", "sparselt", "fft"}
# So are these, in CUDA or in MIOpen.
CXX_ONLY = re.compile(r"ChannelDescHalf|MakeMTGP32|cudnnBackend|cudnnNormMode_t")
# These say that the call compiles.
REMARKS = {"call-meaning", "call-repeated-argument", "deprecated"}

Row = dict[str, str]


def read_rows(maps: Path) -> list[Row]:
    rows: list[Row] = []
    for path in sorted(maps.glob("*.tsv")):
        lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
        titles = [title.split(":")[0] for title in lines[0].split("\t")]
        for row in csv.DictReader(lines[1:], titles, delimiter="\t", quoting=csv.QUOTE_NONE):
            rows.append({title: "" if cell == "-" else cell for title, cell in row.items()})
    return rows


def is_mapped_host_function(row: Row, side: str) -> bool:
    return (
        row["kind"] == "function"
        and row["evidence"] == "header"
        and "device" not in row["traits"].split(",")
        and not row["scope"]
        and bool(row[side])
        and not row[f"{side}_removed"]
    )


def declare(kind: str, name: str) -> str:
    if "(*" in kind:
        return kind.replace("(*", f"(*{name}", 1)
    head, bracket, tail = kind.partition("[")
    return f"{head} {name}{bracket}{tail}"


def probe(number: int, name: str, signature: str) -> list[str]:
    result, _, rest = signature.partition("(")
    kinds = [] if rest == "void)" else re.split(r", (?![^(]*\))", rest[:-1])
    kinds = [kind for kind in kinds if kind != "..."]
    parameters = ", ".join(declare(kind, f"a{i}") for i, kind in enumerate(kinds))
    call = f"{name}({', '.join(f'a{i}' for i in range(len(kinds)))})"
    keyword = "" if result.strip() == "void" else "return "
    return [f"{result} probe{number}({parameters or 'void'}) {{", f"    {keyword}{call}; }}"]


def write_probes(rows: list[Row], side: str, in_c: bool) -> list[str]:
    libraries = [name for name in HEADERS if not (in_c and name in NOT_IN_C)]
    lines = [f"#include <{header}>" for name in libraries for header in HEADERS[name].split()]
    for row in rows:
        # Under --roc, a library's other functions may be handed roc types, so they count too.
        wanted = is_mapped_host_function(row, "hip") or is_mapped_host_function(row, side)
        if in_c and CXX_ONLY.search(row["name"] + row["signature"]):
            continue
        if wanted and row["library"] in libraries:
            for signature in filter(None, row["signature"].split(" | ")):
                # C sees only a function's first form if the others are overloads.
                # A form with no parameters beside others is a template, which needs its argument.
                if not re.search(r"\bT\b|&", signature) and not (signature.endswith("(void)") and "cxx" in row["traits"]):
                    lines += probe(len(lines), row["name"], signature)
                if in_c and "cxx" in row["traits"].split(","):
                    break
    return lines


def probes_by_line(text: str) -> dict[int, str]:
    owners: dict[int, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        found = re.search(r"\bprobe\d+", line)
        if found:
            owners[number] = owners[number + 1] = found.group()
    return owners


def messages(log: str, path: Path, level: str) -> list[tuple[int, str]]:
    found = re.findall(rf"^{re.escape(str(path))}:(\d+):\d+: {level}: (.*)$", log, re.M)
    return [(int(line), text) for line, text in found]


def main() -> int:
    maps, source, side, compiler = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4:]
    original = "\n".join(write_probes(read_rows(maps), side, source.suffix == ".c")) + "\n"
    source.write_text(original)
    flags = ["--roc"] if side == "roc" else []
    run = subprocess.run(["hipify-c", *flags, source], capture_output=True, text=True, check=True)
    output = source.with_suffix(".out" + source.suffix)
    output.write_text(run.stdout)
    before, after = probes_by_line(original), probes_by_line(run.stdout)
    warned = {
        before.get(line)
        for line, text in messages(run.stderr, source, "warning")
        if text.rsplit("[", 1)[-1].rstrip("]") not in REMARKS
    }
    command = [*compiler, "-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", str(output)]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    errors = messages(log, output, "error")
    faults = [(line, text) for line, text in errors if after.get(line, "") not in warned]
    for line, text in faults:
        print(f"unreported: {run.stdout.splitlines()[line - 1].strip()}: {text}")
    elsewhere = len(re.findall(r"\berror: ", log)) - len(errors)
    if elsewhere:
        print(f"{elsewhere} errors outside the calls:\n{log[:4000]}")
    total = len(set(before.values()))
    print(f"{total} calls, {len(warned)} with a warning, {len(faults)} unreported")
    # Warning about everything would pass the first check.
    return 1 if faults or elsewhere or total < 1500 or len(warned) > total / 5 else 0


if __name__ == "__main__":
    sys.exit(main())
