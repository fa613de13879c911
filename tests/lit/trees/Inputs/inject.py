"""inject.py LIBRARY TRIAL...: makes trouble at each call of a writing run, and checks the tree.

LIBRARY is faults.c, built. A trial is ROUTE:TROUBLE, from the tables below. The run is first made
undisturbed, which gives the list of its calls and the tree that it should leave.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

# A path holds a file's bytes and mode, or a link's text and 0.
Tree = dict[str, tuple[bytes, int]]

START: Tree = {
    "p/m.cu": (b'#include "h.h"\n#include "l.cuh"\n__global__ void k(int *v) { *v = __any_sync(1, 1); }\n', 0o751),
    "p/h.h": (b'#include "sub/u.cuh"\nvoid f(cudaStream_t);\n', 0o640),
    "p/sub/u.cuh": (b"int plain();\n", 0o644),
    "p/l.cuh": (b"sub/u.cuh", 0),
    "p/notes": (b"cudaFree\n", 0o600),
}

ROUTES = {
    "in-place": "--inplace p",
    "no-backup": "--inplace --no-backup p",
    "named": "--inplace p/m.cu",
    "rename": "--inplace --rename p",
    "rename-no-backup": "--inplace --rename --no-backup p",
    "rename-named": "--inplace --rename p/m.cu p/h.h p/l.cuh p/sub/u.cuh",
    "header": "--inplace --compat-header=p/new/helpers.h p/m.cu",
    "mirror": "--o-dir=out p",
    "mirror-rename": "--o-dir=out --rename p",
    "report": "--report=r.json -o m.hip p/m.cu",
}

HIDDEN = ".hipify-tmp-"
RECORD = "out/.hipify-mirror"
# After these, the file system may differ. A kill or a pause before another call shows nothing new.
CHANGING = {"open", "write", "fchmod", "futimens", "link", "rename", "renameat2", "symlink", "unlink", "mkdir", "flock"}


def read_tree() -> Tree:
    tree: Tree = {}
    for folder, _, names in os.walk("."):
        for path in (os.path.join(folder, name)[2:] for name in names):
            is_link = os.path.islink(path)
            tree[path] = (os.readlink(path).encode(), 0) if is_link else (Path(path).read_bytes(), os.stat(path).st_mode & 0o777)
    # A header that cannot be looked at counts as absent, and a report counts the headers.
    if "r.json" in tree:
        tree["r.json"] = (re.sub(rb'"outside_headers": \d+', b"", tree["r.json"][0]), tree["r.json"][1])
    return tree


def write_tree(tree: Tree) -> None:
    for name in os.listdir():
        if os.path.isdir(name):
            shutil.rmtree(name)
        else:
            os.unlink(name)
    for name, (content, mode) in tree.items():
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if mode:
            path.write_bytes(content)
            path.chmod(mode)
        else:
            path.symlink_to(content.decode())


def visible(tree: Tree) -> Tree:
    return {path: file for path, file in tree.items() if HIDDEN not in path}


def recorded(record: bytes) -> set[bytes]:
    return set(re.findall(rb" (\S+)\0", record))


class Trial:
    def __init__(self, library: str, route: str) -> None:
        name, _, lacks = route.partition("+")
        self.command = ["hipify-c", "-j1", "--ast=never", *ROUTES[name].split()]
        self.renames = "--rename" in self.command and "--inplace" in self.command
        self.environment = {**os.environ, "LD_PRELOAD": library, "FAULT_LACKS": lacks}
        self.calls = self.list_calls(START)
        self.goal = read_tree()
        assert self.goal != START and self.goal == visible(self.goal)
        self.seen: list[Tree] = [START, self.goal]

    def start(self, **settings: str) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(self.command, env={**self.environment, **settings}, stderr=subprocess.PIPE)

    def run(self, **settings: str) -> tuple[int, str]:
        process = self.start(**settings)
        messages = process.communicate(timeout=60)[1].decode()
        return process.returncode, messages

    def list_calls(self, tree: Tree) -> list[str]:
        write_tree(tree)
        with tempfile.NamedTemporaryFile("r") as log:
            status, messages = self.run(FAULT_LOG=log.name)
            assert status == 0, messages
            return log.read().split()

    def points(self, every: bool, calls: list[str] | None = None, tree: Tree = START) -> Iterator[str]:
        """Gives the number of each call, with the tree set up for it."""
        calls = calls or self.calls
        for number, call in enumerate(calls, 1):
            if every or call == "write" or calls[number - 2] in CHANGING:
                print(f"call {number}, {call}")
                write_tree(tree)
                yield str(number)

    def check_whole(self, tree: Tree) -> None:
        for path, file in visible(tree).items():
            # The record lists the outputs that were written.
            if path == RECORD and recorded(file[0]) <= recorded(self.goal[path][0]):
                continue
            # A mirrored link leads to the original if that could not be mirrored.
            is_stand_in = not file[1] and path.startswith("out/") and os.path.exists(path)
            assert is_stand_in or file in (START.get(path), self.goal.get(path)), f"{path} is neither old nor new"
        for path, file in START.items():
            renamed = re.sub(r"\.cu$", ".hip", path).replace(".cuh", ".hip.h")
            assert path in tree or renamed in tree, f"{path} is gone"
            backup = path + ".prehip"
            if backup in self.goal:
                assert file in (tree.get(path), tree.get(backup)), f"the original of {path} is lost"
        for path, (content, mode) in visible(tree).items():
            # While both names are there, the old file is about to go.
            is_leaving = path not in self.goal and any(new not in START for new in visible(tree))
            if mode and path.startswith("p/") and not path.endswith(".prehip") and not is_leaving:
                for name in re.findall(rb'#include "(.*)"', content):
                    is_new = path not in START and "p/m.cu" in tree
                    assert is_new or (Path(path).parent / name.decode()).exists(), f"{path} includes {name!r}, which is not there"

    def check_finishes(self, tree: Tree) -> None:
        if tree not in self.seen:
            self.seen.append(tree)
            status, messages = self.run()
            assert status == 0, messages
            assert read_tree() == self.goal, "a second run does not give the tree of one run"

    def check_failure(self, status: int, messages: str, once: bool) -> None:
        tree = read_tree()
        self.check_whole(tree)
        assert status in (0, 1, 2), f"status {status}: {messages}"
        assert (status != 0) == ("error: " in messages), messages
        if status == 0:
            assert visible(tree) == self.goal, "status 0, but the work is not done"
        if status == 2:
            assert tree == START, "status 2, but something was written"
        if once and self.renames:
            assert visible(tree) in (START, self.goal), "some files are renamed and some are not"
        if once and "run the command again" not in messages:
            assert tree == visible(tree), "a hidden file is left"
        for path, file in START.items():
            assert not (once and tree.get(path) == file and path + ".prehip" in tree), f"{path} has a backup for nothing"
        changed = re.search(r"(\d+) of \d+ files? changed", messages)
        if changed and visible(tree) == START:
            assert changed[1] == "0", messages
        self.check_finishes(tree)


def fail(trial: Trial) -> None:
    statuses = set()
    for at in trial.points(every=True):
        status, messages = trial.run(FAULT="fail", FAULT_AT=at)
        statuses.add(status)
        # A report tells of the failure, and so is not that of the undisturbed run.
        if status and os.path.exists("r.json") and read_tree()["r.json"] != trial.goal["r.json"]:
            assert b'"omitted": 1' in read_tree()["r.json"][0]
            os.unlink("r.json")
        trial.check_failure(status, messages, once=True)
        # The failure of these means that the content may not be on the disk.
        assert status or trial.calls[int(at) - 1] not in ("write", "fdatasync", "fchmod", "flush")
    assert 1 in statuses and "flush" in trial.calls
    if "--no-backup" in trial.command:
        assert trial.calls.count("fdatasync") == trial.calls.count("flush"), "a power cut would lose a file"


def failing(trial: Trial) -> None:
    for at in trial.points(every=False):
        trial.check_failure(*trial.run(FAULT="failing", FAULT_AT=at), once=False)


def kill(trial: Trial) -> None:
    for at in trial.points(every=False):
        assert trial.run(FAULT="kill", FAULT_AT=at)[0] == -signal.SIGKILL
        tree = read_tree()
        trial.check_whole(tree)
        trial.check_finishes(tree)
    assert len(trial.seen) > 3


def kill_twice(trial: Trial) -> None:
    """The second run is killed too, while it undoes the first."""
    write_tree(START)
    last_rename = len(trial.calls) - trial.calls[::-1].index("rename")
    trial.run(FAULT="kill", FAULT_AT=str(last_rename))
    left = read_tree()
    assert visible(left) == trial.goal and left != trial.goal
    calls = trial.list_calls(left)
    for at in trial.points(False, calls[: calls.index("fts_open")], left):
        assert trial.run(FAULT="kill", FAULT_AT=at)[0] == -signal.SIGKILL
        trial.check_whole(read_tree())
        trial.check_finishes(read_tree())


def interrupt(trial: Trial) -> None:
    for at in trial.points(every=False):
        assert trial.run(FAULT="interrupt", FAULT_AT=at)[0] == -signal.SIGTERM
        tree = read_tree()
        trial.check_whole(tree)
        assert tree == visible(tree), "a hidden file is left"
        assert not trial.renames or tree in (START, trial.goal)


def stopped(trial: Trial, at: str) -> "subprocess.Popen[bytes]":
    process = trial.start(FAULT="stop", FAULT_AT=at)
    assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
    return process


def edit(trial: Trial) -> None:
    """The user saves a file meanwhile. No call can replace a file only if it is unchanged, so an edit
    just before the rename is beyond help."""
    refusals = 0
    for at in trial.points(every=False):
        process = stopped(trial, at)
        edited = [path for path in ("p/m.cu", "p/h.h") if read_tree().get(path) == START[path]]
        for path in edited:
            with open(path, "a") as file:
                file.write(f"// edited {path}\n")
        process.send_signal(signal.SIGCONT)
        messages = process.communicate(timeout=60)[1]
        refusals += b"changed while it was being translated" in messages
        assert (process.returncode != 0) == (b"error: " in messages)
        everything = b"".join(content for content, _ in visible(read_tree()).values())
        for path in edited:
            assert f"// edited {path}".encode() in everything or trial.calls[int(at) - 1] == "rename", f"the edit of {path} is lost"
    assert refusals


def intrude(trial: Trial) -> None:
    """Something else takes the name of a backup or of a renamed file meanwhile."""
    for at in trial.points(every=False):
        process = stopped(trial, at)
        taken = [path for path in trial.goal if path not in START and not os.path.lexists(path)][:1]
        for path in taken:
            Path(path).write_text("theirs")
        process.send_signal(signal.SIGCONT)
        process.communicate(timeout=60)
        assert all(Path(path).read_text() == "theirs" for path in taken), f"{taken} is replaced"


def is_asleep_on_lock(process: "subprocess.Popen[bytes]") -> bool:
    """With one thread and nothing to read, a run sleeps only when it waits for another."""
    return Path(f"/proc/{process.pid}/stat").read_text().split()[2] == "S"


def race(trial: Trial) -> None:
    """A second run starts while the first stands still, and goes as far as it can."""
    for at in trial.points(every=False):
        first = stopped(trial, at)
        second = trial.start()
        while second.poll() is None and not is_asleep_on_lock(second):
            os.sched_yield()
        first.send_signal(signal.SIGCONT)
        for process in first, second:
            messages = process.communicate(timeout=60)[1]
            assert process.returncode == 0, messages
        assert read_tree() == trial.goal


def memory(trial: Trial) -> None:
    """For the library built with -DMEMORY."""
    told = 0
    for at in trial.points(every=True):
        status, messages = trial.run(FAULT="fail", FAULT_AT=at)
        told += "out of memory" in messages
        assert not status or "memory" in messages, f"status {status}: {messages}"
        if status and os.path.exists("r.json"):
            os.unlink("r.json")
        trial.check_failure(status, messages, once=False)
    assert told


TROUBLES: dict[str, Callable[[Trial], None]] = {
    trouble.__name__: trouble for trouble in (fail, failing, kill, kill_twice, interrupt, edit, intrude, race, memory)
}


def main() -> None:
    library = os.path.abspath(sys.argv[1])
    os.umask(0o022)
    os.makedirs("tree", exist_ok=True)
    os.chdir("tree")
    for word in sys.argv[2:]:
        route, troubles = word.split(":")
        for trouble in troubles.split(","):
            print(f"{route}: {trouble}")
            TROUBLES[trouble](Trial(library, route))


if __name__ == "__main__":
    main()
