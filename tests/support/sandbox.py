"""Whether bubblewrap works here. Many systems let no ordinary user make namespaces."""

import os
import subprocess
import unittest


def problem(**user):
    """Why it does not, or an empty string. `user` goes to subprocess.run."""
    try:
        result = subprocess.run(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--dev", "/dev",
                                 "--proc", "/proc", "true"], capture_output=True, text=True, **user)
        reason = result.stderr.strip() if result.returncode else ""
    except FileNotFoundError:
        reason = "bubblewrap is not installed"
    if reason and os.environ.get("CHESSBOARD_STRICT") == "ON":
        raise RuntimeError(f"CHESSBOARD_STRICT lets no test be skipped, but {reason}")
    return reason


def needs_sandbox(**user):
    reason = problem(**user)
    return unittest.skipIf(reason, f"it needs the sandbox: {reason}")


if __name__ == "__main__" and problem():
    print(f"The tests of the sandbox itself were skipped, since it does not work here: {problem()}")
