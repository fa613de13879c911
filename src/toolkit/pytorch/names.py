"""names.py INCLUDE_FOLDER: prints a map file with the names and headers that this PyTorch has for CUDA's."""

import importlib
import os
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Dict

# CUDA's own names and those of its libraries are left to hipify-c.
NOT_PYTORCHS = re.compile(r"USE_CUDA$|CUDA_|CUDNN_|cudnn|nvshmem|NVSHMEM")


def headers(include: Path) -> Dict[str, str]:
    tops = ("c10/hip", "ATen/hip", "ATen/native", "THH")
    walked = (each for top in tops for each in os.walk(include / top))
    found = [f"{folder}/{file}"[len(str(include)) + 1 :] for folder, _, files in walked for file in files]
    names = sorted(name for name in found if re.search("/hip/|^THH/", name))
    return {name.replace("hip", "cuda").replace("HIP", "CUDA").replace("THH", "THC"): name for name in names}


def renames(include: Path) -> Dict[str, str]:
    """The include folder lies in the package, or at the top of a conda environment. LibTorch has no package."""
    packages = [include.parent, *include.parent.glob("lib/python3*/*-packages/torch")]
    folders = [str(each / "utils/hipify") for each in packages if (each / "utils/hipify").is_dir()]
    if not folders:
        if "CUDAStream" not in (include / "c10/hip/HIPStream.h").read_text():
            raise LookupError("it renames c10::cuda, but lacks the Python package that lists the new names")
        return {}
    package = sys.modules["tables"] = ModuleType("tables")
    package.__path__ = folders[:1]
    tables = importlib.import_module("tables.cuda_to_hip_mappings")
    pairs = {**tables.C10_MAPPINGS, **tables.PYTORCH_SPECIFIC_MAPPINGS}
    return {old: new if isinstance(new, str) else new[0] for old, new in pairs.items() if not NOT_PYTORCHS.match(old)}


def main(include: Path) -> None:
    try:
        pairs = {**headers(include), **renames(include)}
    except Exception as error:
        sys.exit(f"hipify-c: error: cannot read the HIP names of the PyTorch in {include}: {error}")
    for old, new in pairs.items():
        if re.fullmatch(r"[\w/]+\.\w+", old):
            print("include", old, new)
        elif re.fullmatch(r"[\w:]+", old):
            print(old.rstrip(":"), new.rstrip(":"))


if __name__ == "__main__":
    main(Path(os.path.abspath(sys.argv[1])))
