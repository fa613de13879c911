"""host.py ALL-PIECES SOURCES

Names each piece that is empty for the host's compiler, though code that it reads may name the piece:
one that CUDA's host code may call, or that a rule writes wherever it sees fit.
"""

import re
import subprocess
import sys
from pathlib import Path

# ROCm gives the host's compiler no bfloat16 and no arithmetic on halves.
LACKING = r"__hip_bfloat16|Pair_|\b__h(max|min|add|sub|mul|lt)\(|hipify_widen"
# Their CUDA names are declared only for nvcc, or they serve such names, PTX or clang alone.
NVCC_ONLY = r"hipify_(host_(roots|turns|normal)|\w+_(overloads?|operators)|half_at|cg_\w+|cached_input|trivial_vectors|is)"
NVCC_ONLY += r"|hipify_(dot|element|each_lane|clamp_lane|wave_mask|wide_tile|wmma|rocwmma|overloads_per_thread|free_names|\w+_in_c)"
NVCC_ONLY += r"|hipify_(atomics_on_host_memory|register_\w+|checked_launches|libcu_iterators)"


def main() -> int:
    text = re.sub(r"(?m)^#include.*|__has_include\(<.*?>\)", lambda m: "1" * (m[0][0] == "_"), Path(sys.argv[1]).read_text())
    text = re.sub(r"(?m)^#ifndef HIPIFY_HAS_(\w+)", r"@\1\n\g<0>", text)
    read = subprocess.run(["g++", "-xc++", "-E", "-P", "-dD", "-"], input=text, text=True, capture_output=True, check=True)
    written, seen = (dict(re.findall(r"(?ms)^@(\w+)(.*?)(?=^@|\Z)", whole)) for whole in (text, read.stdout))
    rules = [path for path in Path(sys.argv[2], "rules").rglob("*.c") if path.parent.name != "ptx"]
    named = set(re.findall(r'"[ }]*((?:hipify|HIPIFY)_\w+)', "".join(path.read_text() for path in rules)))
    faults = [
        name
        for name, body in written.items()
        if not re.sub(r"(?m)^#(define HIPIFY_HAS|undef|pragma).*", "", seen[name]).strip()
        and (name in named or ("__host__" in body and not re.search(LACKING, body)))
        and not re.fullmatch(NVCC_ONLY, name)
    ]
    print(*faults, f"{len(written)} pieces, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
