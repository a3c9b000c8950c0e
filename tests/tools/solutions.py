"""./run prove --solutions: how far `audit --prove` gets with each style of right solution.

How far depends on the machine's speed, so it is only printed. A refutation is a failure.
"""

import json
import tempfile
import time
from pathlib import Path
from subprocess import PIPE, run

from prover.styles import STYLES


def main() -> int:
    refuted = False
    print(f"{'solution':<30}{'proved to side':>15}{'seconds':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for name, code in STYLES.items():
            file = Path(folder, name)
            file.write_text(code)
            start = time.monotonic()
            audit = run(["build/bin/chessboard", "audit", "--prove", "--json", file], stdout=PIPE)
            seconds = time.monotonic() - start
            if audit.returncode not in (0, 3):
                refuted = True
                print(f"{name} is right, but was not accepted: {audit.stdout.decode()}")
                continue
            report = json.loads(audit.stdout)
            print(f"{name:<30}{report['proved_up_to']:>15}{seconds:>9.0f}"
                  f"  {report.get('proof_stopped') or ''}".rstrip(), flush=True)
    return 1 if refuted else 0
