"""silent.py ROCM-INCLUDE LIST

Prints each of NVIDIA's headers and names that a translation leaves with no warning, though ROCm has
nothing by that spelling. A line of the list is a header, and any names of that header's.
"""

import re
import subprocess
import sys
from pathlib import Path

rocm = Path(sys.argv[1])
rows = [line.split() for line in Path(sys.argv[2]).read_text().splitlines() if not line.startswith("#")]
# Each has a branch of its own, as a library that is missing is reported only at its first header.
sources = {"headers.cu": [line for number, row in enumerate(rows)
                          for line in (f"#ifdef ONLY_{number}", f"#include <{row[0]}>", "#endif")]}
for number, (header, *names) in enumerate(rows):
    if names:
        sources[f"names-{number}.cu"] = [f"#include <{header}>", *(f"auto *at = &{name};" for name in names)]
Path("in").mkdir(exist_ok=True)
for path, lines in sources.items():
    Path("in", path).write_text("".join(f"{line}\n" for line in lines))
said = subprocess.run(["hipify-c", "in", "--o-dir", "out"], text=True, capture_output=True, check=True).stderr
warned = set(re.findall(r"(?m)^in/(\S+?):(\d+):\d+: warning:", said))
for path, lines in sources.items():
    # A helper may include NVIDIA's header for HIP's NVIDIA back end.
    left = set(re.sub(r"(?s)// hipify-c: off.*?// hipify-c: on", "", Path("out", path).read_text()).splitlines())
    for number, line in enumerate(lines, 1):
        included = re.fullmatch("#include <(.*)>", line)
        if line.startswith(("#ifdef", "#endif")):
            continue
        if line in left and (path, str(number)) not in warned and not (included and (rocm / included[1]).exists()):
            print(line)
