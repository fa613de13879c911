"""check_links.py ROOT: every relative link in README.md and docs/ must lead to a file, and to a heading if it names one."""

import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path


def prose(page: Path) -> str:
    """The page without its code blocks, whose lines are kept as empty ones."""
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^ *```.*?^ *```", lambda block: "\n" * block[0].count("\n"), text, flags=re.M | re.S)


@cache
def anchors(page: Path) -> set[str]:
    """As GitHub makes them: lower case, no punctuation, hyphens for spaces, and a number on a repeated one."""
    found = set()
    seen: Counter[str] = Counter()
    for heading in re.findall(r"^#+ (.*)", prose(page), re.M):
        anchor = re.sub(r"[^\w -]", "", re.sub(r"\]\(.*?\)", "", heading).lower()).replace(" ", "-")
        found.add(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
        seen[anchor] += 1
    return found


def main() -> int:
    root = Path(sys.argv[1])
    faults, count = [], 0
    for page in [root / "README.md", *sorted(root.glob("docs/**/*.md"))]:
        for number, line in enumerate(prose(page).splitlines(), 1):
            for path, anchor in re.findall(r"\]\(([^\s():#]*)(?:#([^\s()]*))?\)", re.sub(r"`[^`]*`", "", line)):
                count += 1
                target = page.parent / path if path else page
                if not target.exists():
                    faults.append(f"{page.relative_to(root)}:{number}: error: no file {path}")
                elif anchor and not (target.suffix == ".md" and anchor in anchors(target)):
                    faults.append(f"{page.relative_to(root)}:{number}: error: no heading {path}#{anchor}")
    print(*faults, f"{count} links, {len(faults)} broken", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
