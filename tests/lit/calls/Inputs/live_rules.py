"""live_rules.py MAPS FILE...: prints each rule for a call that can never be taken, and why.

A FILE is a table of maps/rules/calls or maps/rules/helpers, or a header with such rows. A rule is
live if some use of some function reaches it: in C or C++, with or without --roc, and with a number of
arguments that one of the function's signatures takes, or with some out of sight.
"""

import re
import shlex
import sys
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from every_call import Row, read_rows

DEFAULTS = {"target": "any", "language": "any", "use": "any"}
# Under --roc, the helpers that stand for these libraries' functions are not used.
HAS_ROC = {"blas", "blaslt", "solver", "sparse", "rand"}


def rows_in(path: Path) -> Iterator[tuple[str, Row]]:
    titles: list[str] = []
    for number, line in enumerate(path.read_text().splitlines(), 1):
        blank: Row = defaultdict(str, DEFAULTS, place=f"{path.name}:{number}")
        if line.startswith("//: "):
            table, *words = shlex.split(line[4:])
            cells = {title: cell for title, _, cell in (word.partition("=") for word in words if "=" in word)}
            for name in (word for word in words if "=" not in word):
                yield table, blank | {"name": name, "replacement": "its piece"} | cells
        elif path.suffix == ".tsv" and line and not line.startswith("#"):
            if titles:
                yield path.parent.name, blank | {t: c for t, c in zip(titles, line.split("\t")) if c != "-"}
            titles = titles or [title.split(":")[0] for title in line.split("\t")]


def rules_for(name: str, rules: dict[str, list[Row]]) -> Iterator[list[Row]]:
    """The rules that lexicon_calls finds, after a rule that sends it to another function's."""
    families = (f"{name[: at.start()]}?{name[at.end() :]}" for at in re.finditer("[SDCZ](?=[a-z])", name))
    found: list[Row] = next((rules[key] for key in (name, *families) if key in rules), [])
    if found and found[0]["call"].startswith("="):
        yield found[:1]
        found = rules.get(found[0]["call"][1:], [])
    yield found


def uses_of(function: Row) -> set[tuple[int, bool]]:
    """How many arguments may be in sight, and whether those are all."""
    counts = set() if function["signature"] else set(range(30))
    for signature in filter(None, function["signature"].split(" | ")):
        parameters = re.sub(r"\([^()]*\)", "", signature.partition("(")[2][:-1])
        counts.add(0 if parameters in ("", "void") else parameters.count(",") + 1)
    # The maps do not say how many arguments have defaults.
    if "cxx" in function["traits"] or "defaults" in function["mismatch"]:
        counts |= set(range(max(counts)))
    return {(count, True) for count in counts} | {(count, False) for count in range(max(counts) or 1)}


def fits(rule: Row, count: int, is_all: bool) -> bool:
    used = [int(number) for number in re.findall(r"(?:\$|\.\.)(\d+)(?!\d|\.\.\D)", rule["call"])]
    used += [int(rule["when"].partition(":")[0])] if rule["when"] else []
    least, sign, most = re.findall(r"(\d*)([-+]?)(\d*)", rule["arguments"])[0]
    is_counted = not least or int(least) <= count and (sign == "+" or is_all and count <= int(most or least))
    return is_counted and max(used, default=-1) < count


def covers(earlier: Row, rule: Row) -> bool:
    place, _, patterns = earlier["when"].partition(":")
    own_place, _, own = rule["when"].partition(":")
    is_wider = all(any(fnmatchcase(each, pattern) for pattern in patterns.split("|")) for each in own.split("|"))
    return not earlier["when"] or (place == own_place and is_wider)


def taken(function: Row, rules: list[Row], is_replaced: bool) -> Iterator[tuple[Row, str]]:
    """Each rule with each reason why a use misses it, which is empty for a use that takes it."""
    for roc, language, use in product((False, True), ("c", "cxx"), uses_of(function)):
        side = "roc" if roc and function["roc"] else "hip"
        before: list[Row] = []
        for rule in rules:
            if rule["target"] not in ("any", side) or rule["language"] not in ("any", language):
                continue
            if not function[side]:
                yield rule, "the maps give its function no target"
            elif is_replaced and not (roc and function["library"] in HAS_ROC):
                yield rule, "a helper replaces the name first"
            elif not fits(rule, *use):
                yield rule, "no signature has its arguments"
            else:
                yield rule, "an earlier rule takes its uses" if any(covers(each, rule) for each in before) else ""
                before.append(rule)


def main() -> None:
    rows = [row for path in sys.argv[2:] for row in rows_in(Path(path))]
    rules: dict[str, list[Row]] = {}
    for rule in (row for table, row in rows if table == "calls"):
        rules.setdefault(rule["name"], []).append(rule)
    replaced = {
        row["name"]
        for table, row in rows
        if table == "helpers" and row["replacement"] not in ("", "-") and not row["scope"]
        if row["when"] in ("", "always") and row["use"] == "any"
    }
    reasons: dict[int, set[str]] = defaultdict(set)
    for function in read_rows(Path(sys.argv[1])):
        if function["kind"] == "function":
            for found in rules_for(function["name"], rules):
                for rule in found:
                    reasons[id(rule)].add("the maps lack a target of that kind for its function")
                for rule, reason in taken(function, found, function["name"] in replaced):
                    sent = rule["call"][1:] if rule["call"].startswith("=") else rule["name"]
                    reasons[id(rule)].add(reason if sent in rules else "it names a function that has no rules")
    for rule in (rule for each in rules.values() for rule in each):
        if "" not in reasons[id(rule)]:
            print(f"{rule['place']}: {rule['name']}: {min(reasons[id(rule)], default='no function leads to it')}")


if __name__ == "__main__":
    main()
