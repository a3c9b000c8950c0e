"""Many mutants of a file in one text, so that it is compiled once. Each function gets a copy of its
body for each of its mutants, and the environment chooses which one runs."""

import re
from collections.abc import Iterator, Mapping

from tools.mutation.mutants import Mutant

VARIABLE = "CHESSBOARD_MUTANT"
PRELUDE = f"""
#include <cstdlib>
#include <type_traits>
inline const int chosen_mutant = std::atoi(std::getenv("{VARIABLE}"));
#define IS_MUTANT(test) __builtin_expect(!std::is_constant_evaluated() && (test), 0)
"""


def function_bodies(text: str) -> Iterator[tuple[int, int]]:
    """What lies between the braces of each function. A lambda is a part of the one around it."""
    code = re.sub(r'"[^"\n]*"|//.*|/\*.*?\*/', lambda found: " " * len(found[0]), text)
    end = 0
    for head in re.finditer(r"\)(?: const)? \{", code):
        if head.start() >= end:
            depth = 1
            for brace in re.compile(r"[{}]").finditer(code, head.end()):
                depth += 1 if brace[0] == "{" else -1
                if depth == 0:
                    end = brace.start()
                    break
            yield head.end(), end


def schema(text: str, mutants: Mapping[int, Mutant]) -> tuple[str, set[int]]:
    """The text, and the numbers of the mutants that it holds: those inside a function's body."""
    sources = {number: mutant.source() for number, mutant in mutants.items()}
    held: set[int] = set()
    result, done = "", 0
    for start, end in function_bodies(text):
        bodies = {number: source[start:end - len(text)] for number, source in sources.items()
                  if source.startswith(text[:start]) and source.endswith(text[end:])}
        if bodies:
            copies = "".join(f'\n#line 1 "mutant-{number}"\nif (chosen_mutant == {number}) '
                             f"{{{body}}} else" for number, body in bodies.items())
            any_of_them = " || ".join(f"chosen_mutant == {number}" for number in bodies)
            result += (f"{text[done:start]} if (IS_MUTANT({any_of_them})) "
                       f'{{{copies}\n#line 1 "original"\n{{ std::abort(); }} }} '
                       f"else {{{text[start:end]}}}")
            done = end
            held |= bodies.keys()
    # Forced inlining would multiply the copies of one function by those of the next.
    return (result + text[done:]).replace("HWY_INLINE", "inline"), held


def blamed(errors: str) -> set[int]:
    """The mutants that a compiler's output finds fault with."""
    return {int(number) for number in
            re.findall(r"^mutant-(\d+):[\d:]+ +(?:error|required from here)", errors, re.MULTILINE)}
