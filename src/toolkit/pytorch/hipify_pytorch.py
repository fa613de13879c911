"""Makes a PyTorch for ROCm build its extensions as for CUDA, with this toolkit as CUDA_HOME.

A build script is shown CUDA throughout. Any other program sees the true PyTorch, but for CUDA_HOME.
"""

import atexit
import functools
import os
import re
import subprocess
import sys
import threading
import traceback
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Callable, Dict, List

KIT = Path(__file__).parent.parent
NEEDED = """CUDA_HOME IS_HIP_EXTENSION ROCM_HOME CppExtension CUDAExtension _check_cuda_version
            _get_cuda_arch_flags _jit_compile""".split()


def is_build_script() -> bool:
    """Whether the caller runs under setup.py, or under the backend of a tool such as pip."""
    callers = (frame.f_globals for frame, _ in traceback.walk_stack(sys._getframe()))
    names = (f"{each.get('__name__')} {os.path.basename(each.get('__file__') or '')}" for each in callers)
    return any(re.match(r"__main__ (setup(_\w+)?|_in_process)\.py$|setuptools\.build_meta ", name) for name in names)


def stop(reason: str) -> None:
    if not is_build_script():
        raise RuntimeError("hipify-c: " + reason)
    print("hipify-c: error: " + reason, file=sys.stderr, flush=True)
    os._exit(1)  # Scripts catch everything, and go on to build for the CPU.


def before(module: Any, name: str, action: Callable[..., object]) -> None:
    function = getattr(module, name)

    @functools.wraps(function)
    def calling(*arguments: Any, **options: Any) -> Any:
        action(*arguments, **options)
        return function(*arguments, **options)

    setattr(module, name, calling)


class Altered:
    """An object with some attributes replaced."""

    def __init__(self, original: object, **changes: object) -> None:
        self.__dict__.update(changes, _original=original)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._original, name)


def disguise(module: Any, **changes: object) -> None:
    """Replaces attributes for all but PyTorch's own code, which has a real GPU to deal with."""

    def look_up(self: object, name: str) -> Any:
        if name in changes and sys._getframe(1).f_globals.get("__name__", "").split(".")[0] != "torch":
            return changes[name]
        return kind.__getattribute__(self, name)

    kind: Any = type(module)
    module.__class__ = type(kind.__name__, (kind,), {"__getattribute__": look_up})


def cuda_version() -> str:
    return str(re.findall(r"\d+\.\d+", (KIT / "version.txt").read_text())[0])


def refuse_cuda_wheel(url: str, *_: object, **__: object) -> None:
    """Scripts look for a wheel that suits torch.version.cuda, and build if there is none."""
    from email.message import Message
    from urllib.error import HTTPError

    if re.search(r"cu\d+[^/]*\.whl$", url):
        raise HTTPError(url, 404, "hipify-c builds for AMD, and this wheel is for NVIDIA", Message(), None)


def adapt_torch(torch: Any) -> None:
    if not is_build_script() or not vars(torch.version).get("hip"):
        return
    import urllib.request

    answer = subprocess.check_output([KIT / "bin/nvidia-smi", "--query-gpu=compute_cap", "--format=noheader"])
    major, minor = map(int, answer.split(b"."))
    count, properties = torch.cuda.device_count, torch.cuda.get_device_properties

    def get_properties(device: object = None) -> Altered:
        return Altered(properties(device) if count() else SimpleNamespace(name="AMD GPU"), major=major, minor=minor)

    current = torch.cuda.current_device
    disguise(torch.version, cuda=cuda_version(), hip=None, rocm=None)
    disguise(torch.cuda, is_available=lambda: True, device_count=lambda: count() or 1,
             current_device=lambda: current() if count() else 0, get_device_properties=get_properties,
             get_device_name=lambda device=None: get_properties(device).name,
             get_device_capability=lambda device=None: (major, minor), get_arch_list=lambda: [f"sm_{major}{minor}"],
             get_gencode_flags=lambda: f"-gencode compute=compute_{major}{minor},code=sm_{major}{minor}")
    before(urllib.request, "urlretrieve", refuse_cuda_wheel)


def check(builder: Any) -> None:
    torch = sys.modules["torch"]
    which = f"PyTorch {torch.__version__} in {torch.__path__[0]}"
    hip = vars(torch.version).get("hip")
    if not hip:
        stop(f"{which} is not built for ROCm; install one that is")
    missing = [name for name in NEEDED if not hasattr(builder, name)]
    if missing:
        stop(f"{which} builds extensions in a way that hipify-c does not know: it lacks {', '.join(missing)}")
    ours = re.findall(r"HIP_VERSION_MAJOR\s+(\d+)", (KIT / "rocm/include/hip/hip_version.h").read_text())[0]
    if ours != str(hip).split(".")[0]:
        stop(f"{which} is built for HIP {hip}, and the toolkit for HIP {ours}; set ROCM_PATH to one that matches")


def is_for_nvcc(path: object) -> bool:
    return str(path).endswith((".cu", ".cuh", ".hip"))


def set_variables() -> None:
    os.environ["HIPIFY_PYTHON"] = sys.executable
    gpus = os.environ.get("PYTORCH_ROCM_ARCH")
    if gpus and not os.environ.get("HIPIFY_OFFLOAD_ARCH") and "--offload-arch" not in (KIT / "hipify-c.options").read_text():
        os.environ["HIPIFY_OFFLOAD_ARCH"] = ",".join(gpus.replace(";", " ").split())
    # Host files are translated only by the toolkit's compilers, which look for the real ones on PATH.
    folders = [str(KIT / "bin")]
    for name in ("CXX", "CC"):
        folder, program = os.path.split(os.environ.get(name, ""))
        if folder and " " not in folder + program:
            if not (KIT / "bin" / program).exists():
                stop(f"the toolkit has no wrapper for {name}={os.environ[name]}; put that compiler on PATH, and create the toolkit again")
            os.environ[name] = program
            folders.append(folder)
    os.environ["PATH"] = ":".join(dict.fromkeys(folders + os.environ["PATH"].split(":")))
    if str(KIT) not in os.environ.get("PYTORCH_NVCC", ""):
        os.environ.pop("PYTORCH_NVCC", None)


def adapt_builder(builder: Any) -> None:
    torch = sys.modules["torch"]
    # With a version of CUDA, PyTorch asks nvcc which headers a unit depends on.
    version = SimpleNamespace(**{**vars(torch.version), "cuda": cuda_version()})
    as_cuda: Dict[str, Any] = dict(
        IS_HIP_EXTENSION=False, ROCM_HOME=None, torch=Altered(torch, version=version), _is_cuda_file=is_for_nvcc,
        _get_cuda_arch_flags=lambda *_, **__: [], _check_cuda_version=lambda *_, **__: None)
    truth = {name: getattr(builder, name, None) for name in as_cuda}
    builds: List[None] = []  # one for each that is under way, in any thread
    lock = threading.Lock()

    def begin(*_: object, **__: object) -> None:
        check(builder)
        with lock:
            set_variables()
            builds.append(None)
            vars(builder).update(as_cuda, CUDA_HOME=str(KIT))

    if is_build_script():
        begin()
        kinds = set()
        before(builder, "CppExtension", lambda *_, **__: kinds.add("cpu"))
        before(builder, "CUDAExtension", lambda *_, **__: kinds.add("gpu"))
        warning = "hipify-c: warning: the build script created no CUDAExtension, so it builds only for the CPU"
        atexit.register(lambda: kinds == {"cpu"} and print(warning, file=sys.stderr))
        return
    if vars(torch.version).get("hip") and hasattr(builder, "CUDA_HOME"):
        builder.CUDA_HOME = str(KIT)
    for name in {"CUDAExtension"} & set(vars(builder)):
        before(builder, name, begin)
    if not hasattr(builder, "_jit_compile"):
        for name in {"load", "load_inline"} & set(vars(builder)):
            before(builder, name, begin)
        return
    compile_now = builder._jit_compile

    @functools.wraps(compile_now)
    def compiling(name: str, sources: List[str], *arguments: Any, **options: Any) -> Any:
        if not vars(torch.version).get("hip") and not any(map(is_for_nvcc, sources)):
            return compile_now(name, sources, *arguments, **options)
        begin()
        try:
            return compile_now(name, sources, *arguments, **options)
        finally:
            with lock:
                builds.pop()
                if not builds:
                    vars(builder).update(truth)

    builder._jit_compile = compiling


def show_warnings(pip: Any) -> None:
    """pip hides all that a build prints, unless it fails."""
    logger = getattr(pip, "subprocess_logger", None)
    if logger and hasattr(logger, "verbose"):
        hide, ours = logger.verbose, re.compile(r"^hipify-c: warning: |: warning: .* \[[a-z][-a-z0-9]*\]$")
        logger.verbose = lambda line, *rest, **options: (
            logger.warning if ours.search(str(line)) else hide)(line, *rest, **options)
