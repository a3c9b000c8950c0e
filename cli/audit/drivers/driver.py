"""Calls a Python solution; languages.hpp describes the protocol."""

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

import python2

FILE = "solution.py"
ENTRY, FOLDER, *READING = sys.argv[1:]
PAIRS = ENTRY == "minswaps"
CALL_FAILS = ("it has no movesToChessboard, and minSwaps cannot be called with (N, M, A, B)"
              if PAIRS else "it cannot be called with (board)")
# What a judge imports unasked. Of two equal names, the later wins.
MODULES = ("typing string re datetime io json statistics random copy sys operator math bisect "
           "heapq functools itertools collections").split()
SORTED = "sortedcontainers SortedList SortedKeyList SortedDict SortedSet".split()
# In a judge's standard library, and perhaps not yet in this one.
NEWER = ("batched sumprod fma binomialvariate heapify_max heappush_max heappop_max "
         "heappushpop_max heapreplace_max pairwise bit_count").split()
# Aliases, type parameters, and an f-string with its own quotes inside, as Python 3.12 has them.
NEWER_SYNTAX = r"""^\s*(type \w+.*=|(def|class) \w+\[)|\bf(["'])[^"']*\{[^}"']*\3.*\}"""
undefined: dict[str, str] = {}  # For each name that a failed statement was to define, the error.


def send(line: str) -> None:
    os.write(3, line.replace("\n", " ").encode(errors="replace") + b"\n")


def refuse(reason: str) -> NoReturn:
    send("")  # A whole program may have left a line unfinished.
    send("refuse " + reason)
    os._exit(0)


def is_entry(name: str) -> bool:
    return name.replace("_", "").lower() == ENTRY


def too_old(what: str) -> str:
    return f" (a judge has {what}, and Python {sys.version.split()[0]} is too old for it)"


def parse(text: str) -> ast.Module:
    try:
        compile(text, FILE, "exec")
        return ast.parse(text, FILE)
    except SyntaxError as error:
        words = f"{FILE}:{error.lineno}: {error.msg}"
        if not isinstance(error, TabError) and python2.explains_syntax_error(text):
            words += " (that is Python 2's syntax, and the audit runs Python 3)"
        line = text.split("\n")[(error.lineno or 1) - 1:][:1]
        if sys.version_info < (3, 12) and re.search(NEWER_SYNTAX, "".join(line)):
            words += too_old("that syntax")
        refuse(words)
    except ValueError as error:
        refuse(f"{FILE}: {error}")


def excuse(error: BaseException) -> str:
    """Why the error is no fault of the solution, if it is none."""
    name = getattr(error, "name", None)
    if imported := re.match(r"cannot import name '(\w+)'", str(error)):
        name = imported[1]
    if isinstance(error, TypeError) and re.search(r"'cmp'.* sort\(\)|sort\(\) .*'cmp'", str(error)):
        return " (only Python 2 sorts by cmp, and the audit runs Python 3)"
    if name in SORTED and "sortedcontainers" not in sys.modules:
        return (" (a judge has sortedcontainers, and this Python has not: install it with pip, or "
                "the Debian package python3-sortedcontainers)")
    if name in python2.NAMES:
        return " (only Python 2 has that name, and the audit runs Python 3)"
    library = (isinstance(error, (NameError, ImportError))
               or isinstance(getattr(error, "obj", ""), (types.ModuleType, int)))
    exists = any(hasattr(owner, name or "") for owner in (int, *map(sys.modules.get, MODULES)))
    if name in NEWER and library and not exists:
        return too_old("that name")
    return " (it is not installed)" if isinstance(error, ImportError) else ""


def judge_names(module_name: str, text: str) -> dict[str, Any]:
    """The names of a new module, with all that a judge imports unasked."""
    module = sys.modules[module_name] = types.ModuleType(module_name)
    names = vars(module)
    wanted = MODULES + (SORTED[:1] if any(name in text for name in SORTED) else [])
    for library_name in wanted:
        try:
            library = importlib.import_module(library_name)
        except ImportError:
            continue
        public = getattr(library, "__all__", dir(library))
        names.update({name: getattr(library, name) for name in public
                      if not name.startswith("_") and not hasattr(builtins, name)})
    names.update({name: sys.modules[name] for name in wanted if name in sys.modules})
    names["__file__"] = os.path.abspath(FILE)
    return names


def is_test_code(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    nodes = list(ast.walk(statement))
    called = [getattr(node.func, "attr", getattr(node.func, "id", ""))
              for node in nodes if isinstance(node, ast.Call)]
    return any(is_entry(name) or name in ("input", "main", "_exit") for name in called)


def load(tree: ast.Module, names: dict[str, Any]) -> dict[str, Any]:
    """Runs the statements one by one, so that test code which fails spoils nothing after it."""
    for statement in tree.body:
        try:
            if not is_test_code(statement):
                flags = __future__.annotations.compiler_flag
                exec(compile(ast.Module([statement], []), FILE, "exec", flags), names)
        except BaseException as error:
            reason = f"{FILE}:{statement.lineno}: {type(error).__name__}: {error}"
            reason += excuse(error)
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
    # A write-up often shows the methods without their class.
    classes.append(type("Bare", (), {
        name: value for name, value in names.items()
        if isinstance(value, types.FunctionType) and value.__code__.co_varnames[:1] == ("self",)}))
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
    if excuse(error):
        refuse(words + excuse(error))
    os.write(2, f"\n{words}\n".encode(errors="replace"))
    os._exit(1)


def show(answer: object) -> str:
    if isinstance(answer, bool) or not isinstance(answer, numbers.Real):
        return repr(answer)[:200]
    return str(answer)[:200]


def run_whole(tree: ast.Module, names: dict[str, Any]) -> None:
    try:
        exec(compile(tree, FILE, "exec"), names)
    except Exception as error:
        fail(error)


def main() -> None:
    sys.setrecursionlimit(20_000)
    del sys.argv[1:]
    del sys.path[0]  # Or `import solution` would find the file itself.
    with open(FILE, encoding="utf-8") as file:
        text = textwrap.dedent(file.read())
    tree = parse(text)
    for key, words in python2.readings(tree):
        send(f"reading {key} {words}")
    tree = python2.rewritten(tree, READING[0]) if READING else tree
    names = judge_names("__main__" if ENTRY == "main" else "audited", text)
    sys.path += [FOLDER] if FOLDER else []  # For a module beside the file.
    if ENTRY == "main":
        return run_whole(tree, names)
    entry = find_entry(load(tree, names))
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
