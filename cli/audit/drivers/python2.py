"""What the Python driver knows of Python 2."""

import ast
import builtins
import operator
import re
from typing import Any, Iterator

# No Python 3 program has a use for these, unless it defines them.
NAMES = ("xrange raw_input basestring unichr iteritems itervalues iterkeys has_key maxint izip "
         "imap ifilter").split()
REPAIRS = ((r"\bprint[ \t]+(?:>>)?([^\s(=].*?)([ \t]+#.*)?$", r"print(\1)"),
           (r"\bprint(?=['\"])(.*)$", r"print(\1)"),
           (r"(\bexcept\s+[\w.]+)\s*,", r"\1 as"),
           (r"(\braise\s+[\w.]+)\s*,(.*)$", r"\1(\2)"),
           (r"<>", "!="),
           (r"\b(\d+|0x[\da-fA-F]+)L\b", r"\1"),
           (r"\blambda\s*\(([\w\s,]+)\)", r"lambda \1"),
           (r"([=(,+]\s*|return\s+)`([^`\n]+)`", r"\1repr(\2)"))
LAZY = ("map", "filter", "zip", "range")
VIEWS = ("keys", "values", "items")
GONE = {"long": int, "unicode": str, "cmp": lambda a, b: (a > b) - (a < b)}


def explains_syntax_error(text: str) -> bool:
    """Whether the text compiles once Python 2's own syntax is rewritten."""
    for old, new in REPAIRS:
        text = re.sub(old, new, text, flags=re.MULTILINE)
    try:
        ast.parse(text.expandtabs())
    except SyntaxError:
        return False
    return True


def is_python_3(node: ast.AST) -> bool:
    return (isinstance(node, (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.AnnAssign,
                              ast.YieldFrom))
            or bool(getattr(node, "annotation", None) or getattr(node, "returns", None)))


def difference(node: ast.AST) -> str:
    """In which way the node means something else in Python 2, if in any."""
    if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
        return "division"
    if isinstance(node, ast.Call) and (getattr(node.func, "id", "") in LAZY
                                       or getattr(node.func, "attr", "") in VIEWS):
        return "functions"
    return "functions" if isinstance(node, ast.Name) and node.id in GONE else ""


def readings(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """For code that could be Python 2, each other way to run it: a key, and words for people."""
    nodes = list(ast.walk(tree))
    if any(map(is_python_3, nodes)):
        return
    lines = sorted({getattr(node, "lineno") for node in nodes if difference(node) == "division"})
    if any(isinstance(node, ast.alias) and node.name == "division" for node in nodes):
        lines = []
    division = (f"division, where the / at line{'s' * (len(lines) > 1)} "
                f"{', '.join(map(str, lines))} rounds down (Python 3 writes //)")
    functions = ("built-in functions, where map, filter, zip, range and keys give lists (Python 3 "
                 "writes list(...)) and long and cmp exist")
    calls = "functions" in map(difference, nodes)
    if lines:
        yield "division", f"Python 2's {division}"
    if calls:
        yield "functions", f"Python 2's {functions}"
    if lines and calls:
        yield "division+functions", f"Python 2's {division}, and its {functions}"


def divide(a: Any, b: Any) -> Any:
    return (operator.floordiv if isinstance(a, int) and isinstance(b, int)
            else operator.truediv)(a, b)


def listed(value: Any) -> Any:
    return list(value) if type(value).__name__.removeprefix("dict_") in LAZY + VIEWS else value


class Rewriter(ast.NodeTransformer):
    def __init__(self, key: str) -> None:
        self.ways = key.split("+")

    def visit(self, node: ast.AST) -> Any:
        def call(name: str, *arguments: ast.expr) -> ast.Call:
            return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [*arguments], []), node)

        self.generic_visit(node)
        if difference(node) not in self.ways:
            return node
        if isinstance(node, ast.AugAssign):
            value = ast.parse(ast.unparse(node.target), mode="eval").body
            quotient = call("audit_divide", value, node.value)
            return ast.copy_location(ast.Assign([node.target], quotient), node)
        if isinstance(node, ast.BinOp):
            return call("audit_divide", node.left, node.right)
        return call("audit_listed", node) if isinstance(node, ast.Call) else node


def rewritten(tree: ast.Module, key: str) -> ast.Module:
    """The code with the meaning that one of its readings gives it."""
    vars(builtins).update(GONE if "functions" in key else {},
                          audit_divide=divide, audit_listed=listed)
    return ast.fix_missing_locations(ast.Module(list(map(Rewriter(key).visit, tree.body)), []))
