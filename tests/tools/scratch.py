"""Throwaway git repositories, for the checks that need one."""

import shutil
import subprocess
from pathlib import Path


def git(folder: Path, *arguments: str) -> str:
    """Whoever runs it, it commits under a name of its own and signs nothing."""
    return subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c",
                           "commit.gpgsign=false", *arguments], cwd=folder, check=True, text=True,
                          stdout=subprocess.PIPE).stdout.strip()


def commit_all(folder: Path) -> None:
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", ".")
    git(folder, "commit", "--allow-empty", "--message=All")


def copy_source(root: Path, copy: Path) -> Path:
    shutil.copytree(root, copy, ignore=shutil.ignore_patterns("build", ".git", "node_modules"),
                    dirs_exist_ok=True)
    commit_all(copy)
    return copy
