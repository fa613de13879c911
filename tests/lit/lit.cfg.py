"""The lit suite. Files under a folder named Inputs are not tests.

Besides FileCheck, not, count and split-file, a RUN line can use:

  hipify-c   the translator under test
  %translate translates the test to %t.hip and checks it; see Inputs/translate.sh
  %hip       the HIP compiler, set to build a gfx942 object that is thrown away
  %hip-cc    the same with no action chosen
  %hip-warning  the same with its warnings on
  %hip-program  builds a program for %launch; with no launcher it only compiles, in one pass
  %launch    starts a program through $HIPIFY_LAUNCHER; with none, the test ends here as not run
  %probe     translates and builds a probe of a library; see libraries/Inputs/build.sh
  %compare   holds that probe to its record, through the launcher
  %needs-gpu ends the test in the same way, ahead of a build that other tests cover
  %needs-pytorch  ends the test as not run, unless $HIPIFY_TEST_PYTORCH is set
  %pytorch   that conda environment; see pytorch/Inputs/stand_in.py
  %rocm      the root of the ROCm headers
  %toolchain a folder with hipcc, clang++ and cmake that build and link HIP programs
  %with-rocm sets the variables that lead hipify-c and the linker to that toolchain
  %kit       makes a toolkit for that toolchain in the folder `kit`, and puts it first on PATH
  %root      the checkout
  %build     the build folder

`-Dcompile=no` turns %hip into a no-op and skips tests that say `REQUIRES: hip`. The sanitizer run uses
it, as the plain run has compiled the same outputs.
"""

import importlib
import os
import shlex
import shutil
import site
from pathlib import Path
from typing import Any

suite: Any = globals()["config"]
run: Any = globals()["lit_config"]

here = Path(__file__).resolve().parent
build = Path(run.params["build"])
# lit sends the format to its workers by name, so that needs a module.
site.addsitedir(str(here / "Inputs"))
launching = importlib.import_module("launching")
suite.name = "hipify-c"
suite.test_format = launching.Format(execute_external=True)
suite.suffixes = [".cu", ".cuh", ".c", ".cpp", ".test"]
suite.excludes = ["Inputs"]
suite.test_source_root = str(here)
suite.test_exec_root = str(build / "lit-output")
suite.environment["PATH"] = os.pathsep.join([str(build), run.params["tools"], os.environ["PATH"]])

cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "hipify-c"
rocm = Path(os.environ.get("ROCM_PATH", cache / "rocm-experimental" / "usr"))
device_library = next(rocm.rglob("ocml.bc"), None)
compiler = shutil.which("clang++-22")
if not compiler or not device_library:
    run.fatal(f"these tests need clang++-22 and the ROCm headers in {rocm}; bin/test installs both")
assert compiler and device_library
suite.environment["ROCM_PATH"] = str(rocm)
suite.environment["HIPIFY_CACHE"] = str(cache)

hip = shlex.join(
    [compiler, "-std=c++17", "-x", "hip", "--offload-arch=gfx942", f"--rocm-path={rocm}"]
    + [f"--rocm-device-lib-path={device_library.parent}", "-isystem", str(rocm / "include")]
)
compiling = run.params.get("compile") != "no"
if compiling:
    suite.available_features.add("hip")
if compiling and (rocm / "include/rocwmma/internal").is_dir():
    suite.available_features.add("rocwmma")
suite.environment["RUSTUP_HOME"] = os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup"))
if "HIPIFY_SANITIZE:BOOL=ON" in (build / "CMakeCache.txt").read_text():
    suite.available_features.add("sanitizers")
    # ASan's strstr measures the whole text at each call, so a search for many matches is quadratic.
    suite.environment["ASAN_OPTIONS"] = "intercept_strstr=0"

launcher = os.environ.get("HIPIFY_LAUNCHER", "") if compiling else ""
gpu = shlex.quote(os.environ.get("HIPIFY_GPU") or "gfx942")
linker = os.environ.get("HIPIFY_HIPCC") or shlex.quote(str(cache / "toolchain/bin/clang++"))
probes = here / "libraries/Inputs"
probe = f"{linker} -w -std=c++17 -Xarch_device -O1 --offload-arch={gpu} -lamdhip64 -x hip" if compiling else "true"
if launcher:
    program = f"{linker} -w -std=c++17 -O2 --offload-arch={gpu} -lamdhip64 -x hip"
    suite.environment.update({k: v for k, v in os.environ.items() if k.startswith(("HIP_", "HSA_", "ROCR_"))})
else:
    program = f"{hip} -w --cuda-device-only -c" if compiling else "true"
needs_gpu = "true" if launcher else f"exit {launching.NO_GPU}"
start = f"timeout -s KILL 900 {launcher}"  # the limit only ends a program that hangs
pytorch = os.environ.get("HIPIFY_TEST_PYTORCH", "")

suite.substitutions += [
    ("%needs-pytorch", "true" if pytorch else f"exit {launching.NO_PYTORCH}"),
    ("%pytorch", shlex.quote(pytorch)),
    ("%hip-program", f"{program} -iquote %S"),
    ("%probe", f"{probes}/build.sh '{probe}' %t"),
    (r"%compare (\S+)", rf"{needs_gpu} && python3 {probes}/probes.py compare {probes}/\1.txt -- {start} %t/\1"),
    ("%launch", f"{needs_gpu} && {start}"),
    ("%needs-gpu", needs_gpu),
    ("%translate", f"{here}/Inputs/translate.sh %s %t.hip"),
    ("%hip-warning", hip),
    ("%hip-cc", f"{hip} -w"),
    ("%hip", f"{hip} -w -O1 -c -o /dev/null" if compiling else "true"),
    ("%rocm", str(rocm)),
    ("%toolchain", str(cache / "toolchain")),
    ("%with-rocm", f". {here}/Inputs/rocm.sh {cache / 'toolchain'} {gpu}"),
    ("%kit", f". {here}/Inputs/kit.sh {cache / 'toolchain'} {gpu}"),
    ("%root", str(here.parent.parent)),
    ("%build", str(build)),
]
