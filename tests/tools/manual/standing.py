"""What is proved of an invariant and what is only tested, from Coq's own rows."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from report import evidence
from tools.jobs import BIN, Job, run


@cache
def rows() -> evidence.Evidence:
    with tempfile.NamedTemporaryFile() as ledger:
        subprocess.run(["proofs/coq/check.sh", "build/coq"], stdout=ledger, check=True)
        run(Job("catalogue", [BIN / "properties_test", "--invariants"],
                {evidence.VARIABLE: ledger.name}))
        return evidence.Evidence([Path(ledger.name)])


def of(name: str) -> str:
    families = rows().checks().get(name, [])
    proved = rows().proved(name, families).get("Coq", [])
    tested = [family for family in families if family not in proved]
    if not proved:
        return "**Only tested.**"
    if not tested:
        return "**Proved** for every size."
    if len(proved) < len(tested):
        return f"**Proved** for every size under `{'`, `'.join(proved)}`. Otherwise only tested."
    return f"**Proved** for every size, but only tested under `{'`, `'.join(tested)}`."
