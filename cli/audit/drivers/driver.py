"""Calls a Python solution; docs/audit.md describes the protocol."""

import __future__
import ast
import builtins
import importlib
import inspect
import numbers
import os
import re
import sys
import textwrap
import traceback
import types
from functools import partial
from typing import Any, Callable, NoReturn

FILE = "solution.py"
ENTRY = sys.argv[1]
PAIRS = ENTRY == "minswaps"
CALL_FAILS = ("it has no movesToChessboard, and minSwaps cannot be called with (N, M, A, B)"
              if PAIRS else "it cannot be called with (board)")
# What a judge imports unasked. Of two equal names, the later wins.
MODULES = ("typing string re random copy sys operator math bisect heapq functools itertools "
           "collections").split()
PYTHON_2_SYNTAX = r"\bprint\s+[^\s(=]|\bexcept\s+[\w.]+\s*,|<>|\b\d+L\b|\blambda\s*\(|`.+`"
PYTHON_2_NAMES = ("xrange unicode long basestring unichr cmp iteritems itervalues iterkeys has_key "
                  "maxint izip imap ifilter").split()
PYTHON_2 = "this is Python 2, and the audit runs Python 3"
undefined: dict[str, str] = {}  # For each name that a failed statement was to define, the error.


def send(line: str) -> None:
    os.write(3, line.replace("\n", " ").encode(errors="replace") + b"\n")


def refuse(reason: str) -> NoReturn:
    send("refuse " + reason)
    os._exit(0)


def is_entry(name: str) -> bool:
    return name.replace("_", "").lower() == ENTRY


def parse(text: str) -> ast.Module:
    try:
        compile(text, FILE, "exec")
        return ast.parse(text, FILE)
    except SyntaxError as error:
        old = isinstance(error, TabError) or re.search(PYTHON_2_SYNTAX, error.text or "")
        refuse(f"{FILE}:{error.lineno}: {error.msg}" + (f" ({PYTHON_2})" if old else ""))


def warn_of_python_2(tree: ast.Module) -> None:
    """Some Python 2 runs as Python 3, with another meaning."""
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.arg) and node.annotation for node in nodes):
        return
    lines = [node.lineno for node in nodes
             if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div)]
    if lines:
        send(f"note This may be Python 2 code, run as Python 3: the / at line {min(lines)} "
             "no longer rounds down. If it should, write //.")
    lines = [node.lineno for node in nodes
             if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
             and isinstance(node.targets[0], ast.Name)
             and getattr(node.value.func, "id", "") in ("zip", "map", "filter")]
    if lines:
        send(f"note This may be Python 2 code, run as Python 3: what line {min(lines)} makes is "
             "no longer a list, and can be read only once. If it should be one, write list(...).")


def is_test_code(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    nodes = list(ast.walk(statement))
    called = [getattr(node.func, "attr", getattr(node.func, "id", ""))
              for node in nodes if isinstance(node, ast.Call)]
    return any(is_entry(name) or name in ("input", "main", "_exit") for name in called)


def load(tree: ast.Module) -> dict[str, Any]:
    """Runs the statements one by one, so that test code which fails spoils nothing after it."""
    module = sys.modules["audited"] = types.ModuleType("audited")
    names = vars(module)
    for library in map(importlib.import_module, MODULES):
        public = getattr(library, "__all__", dir(library))
        names.update({name: getattr(library, name) for name in public
                      if not name.startswith("_") and not hasattr(builtins, name)})
    names.update({name: sys.modules[name] for name in MODULES})
    for statement in tree.body:
        try:
            if not is_test_code(statement):
                flags = __future__.annotations.compiler_flag
                exec(compile(ast.Module([statement], []), FILE, "exec", flags), names)
        except BaseException as error:
            reason = f"{FILE}:{statement.lineno}: {type(error).__name__}: {error}"
            if getattr(error, "name", None) in PYTHON_2_NAMES:
                reason += f" ({PYTHON_2})"
            for node in ast.walk(statement):
                if isinstance(node, ast.alias):
                    undefined[(node.asname or node.name).split(".")[0]] = reason
                elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
                    undefined[node.name] = reason
                elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    undefined[node.id] = reason
    return names


def find_entry(names: dict[str, Any]) -> Callable[[], Any]:
    """A function that gives the solution, on a fresh instance if it is a method."""
    classes = [value for value in names.values() if isinstance(value, type)]
    candidates: list[Callable[[], Any]] = [
        *(partial(lambda owner, name: getattr(owner(), name), owner, name)
          for owner in sorted(classes, key=lambda owner: owner.__name__ != "Solution")
          for name in filter(is_entry, dir(owner))),
        *(partial(names.get, name) for name in filter(is_entry, names))]
    mismatches = []
    for entry in candidates:
        try:
            inspect.signature(entry()).bind(*range(4 if PAIRS else 1))
        except TypeError as error:
            mismatches.append(f"{CALL_FAILS}: {error}")
            continue
        except BaseException:
            pass  # A constructor that fails does so again on the first board.
        return entry
    refuse([*mismatches, *undefined.values(), "the function is not defined at the top level"][0])


def fail(error: BaseException) -> NoReturn:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)
             if frame.filename == FILE]
    words = f"{FILE}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}"
    name = getattr(error, "name", None)
    if isinstance(error, NameError) and (name in undefined or "*" in undefined):
        refuse(undefined.get(name or "*") or f"{words}, after {undefined['*']}")
    if isinstance(error, ImportError):
        refuse(words)
    lazy = r"'(map|zip|filter|range|dict_keys|dict_values|dict_items)'"
    if name in PYTHON_2_NAMES or (isinstance(error, TypeError) and re.search(lazy, str(error))):
        refuse(f"{words} ({PYTHON_2})")
    os.write(2, f"\n{words}\n".encode(errors="replace"))
    os._exit(1)


def show(answer: object) -> str:
    if isinstance(answer, bool) or not isinstance(answer, numbers.Real):
        return repr(answer)[:200]
    return str(answer)[:200]


def main() -> None:
    sys.setrecursionlimit(20_000)
    del sys.argv[1:]
    del sys.path[0]  # Or `import solution` would find the file itself.
    with open(FILE, encoding="utf-8") as file:
        tree = parse(textwrap.dedent(file.read()))
    warn_of_python_2(tree)
    entry = find_entry(load(tree))
    send("ready")
    values = bytes.maketrans(b"01", b"\0\1")
    for line in os.fdopen(4, "rb"):
        height, width, digits = line.split()
        rows, columns, cells = int(height), int(width), list(digits.translate(values))
        grid = [cells[start:start + columns] for start in range(0, len(cells), columns)]
        try:
            answer = entry()(rows, columns, grid[:rows], grid[rows:]) if PAIRS else entry()(grid)
        except BaseException as error:
            fail(error)
        send(str(answer) if type(answer) is int else show(answer))
    os._exit(0)


if __name__ == "__main__":
    main()
