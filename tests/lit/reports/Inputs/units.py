"""units.py REPORT.json: prints the estimate, with a line for each translation unit and its causes."""

import json
import sys
from pathlib import Path

estimate = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["estimate"]
print(f"{estimate['expected']} of {estimate['total']} by {estimate['basis']}")
causes = [" ".join([blocker["kind"], *blocker["subjects"]]) for blocker in estimate["blockers"]]
for unit in estimate["units"]:
    print(f"{Path(unit['path']).name}: {', '.join(causes[number] for number in unit['blocked_by'])}".rstrip())
for number, blocker in enumerate(estimate["blockers"]):
    assert blocker["units"] == sum(number in unit["blocked_by"] for unit in estimate["units"])
