"""report.html: one file, with no script and nothing to fetch."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from report import measured, pictures, tables
from report.data import FAILED, HELD, NOT_RUN, UNDECIDED, Failure, Invariant, Report

SIGNS = {HELD: "✓", FAILED: "✗", NOT_RUN: "–", UNDECIDED: "?"}
SHOWN_FAILURES = 3
PROVERS = {"Coq": "Coq proves a model of the solver, for every size. ",
           "Z3": "Z3 proves the library's step for one axis, for lines of up to 64 cells. "}


class Html(str):
    """Markup. Any other string is text, and is escaped."""


def tag(name: str, *content: str, css: str = "") -> Html:
    inner = "".join(part if isinstance(part, Html) else escape(part) for part in content)
    opening = f'{name} class="{css}"' if css else name
    return Html(f"<{opening}>{inner}</{name}>")


def table(header: Sequence[str], rows: Iterable[Sequence[str]], css: str = "") -> Html:
    return tag("div", tag("table", tag("tr", *(tag("th", cell) for cell in header)),
                          *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows),
                          css=css), css="wide")


def status(word: str) -> Html:
    return tag("span", f"{SIGNS[word]} {word}", css=word.replace(" ", "-"))


def not_run(command: str, what: str = "Not run.") -> Html:
    return tag("p", f"{what} ", tag("code", command), " does it.", css="not-run")


def stage_not_run(report: Report, stage: str, what: str = "Not run.") -> Html:
    return not_run(report.command.replace("STAGE", stage), what)


def ran(report: Report, name: str) -> bool:
    return any(stage.name == name and stage.status != NOT_RUN for stage in report.stages)


def heading(report: Report) -> Html:
    left_out = [stage.name for stage in report.stages if stage.status == NOT_RUN]
    words = {FAILED: "Failed", NOT_RUN: "Not run",
             UNDECIDED: f"Undecided. Not run to the end: {', '.join(left_out)}",
             HELD: f"Held so far. Not run: {', '.join(left_out)}" if left_out else "All held"}
    partly = report.verdict != FAILED and left_out
    return tag("header", tag("p", f"{report.project}: the report of its checks"),
               tag("h1", f"{SIGNS[report.verdict]} {words[report.verdict]}"),
               tag("p", "Commit ", tag("code", report.commit), " · seed ", tag("code", report.seed),
                   f" · {report.date}"),
               *(tag("p", "With ", tag("code", f"{name}={value}"))
                 for name, value in report.settings.items()),
               css="not-run" if partly else report.verdict.replace(" ", "-"))


def failure(each: Failure, place: int) -> Html:
    title = f"{each.stage}: " + (f"{each.invariant} is broken" if each.invariant else each.check)
    body = [tag("div", *(tag("figure", Html(pictures.board(rows)), tag("figcaption", caption))
                         for caption, rows in each.boards.items()), css="figures"),
            tag("pre", each.text or "It crashed or hung."),
            tag("p", "To reproduce it:"), tag("pre", each.reproduce, css="command")]
    if place < SHOWN_FAILURES:
        return tag("section", tag("h2", title), *body, css="failure")
    return tag("details", tag("summary", title), *body, css="failure")


def stages(report: Report) -> list[Html]:
    return [tag("h2", "Stages"), table(
        ["stage", "result", "checks", "time, with its build"],
        ([stage.name, status(stage.status), tables.number(stage.checks),
          "" if stage.seconds is None else f"{stage.seconds:,.0f} s"] for stage in report.stages)),
        *(tag("p", f"Left out of {stage.name}: {text}", css="not-run")
          for stage in report.stages for text in stage.left_out)]


def invariants(report: Report) -> list[Html]:
    def cases(invariant: Invariant, layer: str) -> str:
        if found := invariant.cases.get(layer):
            return tag("span", f"{found.held:,}", tag("small", f"{found.solvable:,} solvable"))
        return "–" if ran(report, layer) else status(NOT_RUN)

    def proof(invariant: Invariant) -> str:
        if not ran(report, "proofs"):
            return status(NOT_RUN)
        is_compiled = invariant.name.partition(".")[0] in report.shapes
        return ", ".join(invariant.proved) or ("see the shapes below" if is_compiled else "–")

    def counts(self_tests: bool) -> Html:
        return table(
            ["self-test" if self_tests else "invariant", *tables.LAYERS.values(), "proved by"],
            ([tag("b", f"✗ {each.name} is broken", css=FAILED) if each.broken else each.name,
              *(cases(each, layer) for layer in tables.LAYERS), proof(each)]
             for each in report.invariants if each.self_test == self_tests))

    return [
        tag("h2", "Invariants"),
        tag("p", "The cases on which each invariant held, in each layer of checks. Most boards of "
                 "a size cannot be solved, so the solvable ones are also counted apart."),
        counts(self_tests=False),
        *([tag("h3", "Self-tests"),
           tag("p", "These test the library's insides, and face no other solver."),
           counts(self_tests=True)] if any(each.self_test for each in report.invariants) else []),
        *([tag("details", tag("summary", "The cases for each public function"), table(
            ["function", *tables.LAYERS.values()],
            ([name, *(f"{layers.get(layer, 0):,}" if ran(report, layer) else status(NOT_RUN)
                      for layer in tables.LAYERS)] for name, layers in report.functions.items())))]
          if report.functions else []),
    ] if report.invariants else [tag("h2", "Invariants"), stage_not_run(report, "properties")]


def generated(report: Report) -> list[Html]:
    most = max((each.count for each in report.drawn), default=1)
    figures = []
    for layer in ("properties", "fuzz"):
        for verdict in ("solvable", "unsolvable"):
            drawn = [each for each in report.drawn
                     if (each.layer, each.verdict) == (layer, verdict)]
            caption = f"{tables.LAYERS[layer]}: {sum(each.count for each in drawn):,} {verdict}"
            figures += [tag("figure", tag("figcaption", caption),
                            Html(pictures.sizes(drawn, most)))] if drawn else []
    return [tag("h2", "The boards that were generated"),
            *([tag("p", "A dot stands for the boards of about one size. The smallest dot is one "
                        f"board, and the largest {most:,}, on a logarithmic scale."),
               tag("div", *figures, css="figures")] if figures else []),
            *(stage_not_run(report, layer, f"The {layer} stage was not run.")
              for layer in ("properties", "fuzz") if not ran(report, layer))]


def swept(report: Report) -> list[Html]:
    total = sum(report.swept.values())
    return [tag("h2", "The sweep"),
            tag("details",
                tag("summary", f"{total:,} puzzles in {len(report.swept)} sets"),
                table(["set", "puzzles"], ([part, f"{n:,}"] for part, n in report.swept.items())))
            if ran(report, "sweep") else stage_not_run(report, "sweep")]


def fuzzing(report: Report) -> list[Html]:
    rows = []
    for target in report.fuzz:
        inputs = sum(target.inputs.values())
        rows.append([target.name, f"{inputs:,}", "–" if "text" in target.inputs else
                     f"{target.inputs.get('solvable', 0) / inputs:.0%}",
                     f"{target.edges_reached:,} of {target.edges:,}" if target.edges else "–"])
    return [tag("h2", "Fuzzing"),
            *([tag("p", "An edge is a step from one block of compiled code to the next. The total "
                        "counts all code under test that a program links, for every instruction "
                        "set, so no one target can reach it."),
               table(["target", "inputs", "solvable", "edges reached"], rows)] if rows else []),
            *([] if ran(report, "fuzz") else [stage_not_run(report, "fuzz")])]


def proofs(report: Report) -> list[Html]:
    families = list({family: None for each in report.invariants for family in each.rules})

    def cell(invariant: Invariant, family: str) -> str:
        provers = [prover for prover, rules in invariant.proved.items() if family in rules]
        return ", ".join(provers) or ("not proved" if family in invariant.rules else "")

    provers = {prover for each in report.invariants for prover in each.proved}
    parts = []
    if provers:
        parts += [tag("p", *(text for prover, text in PROVERS.items() if prover in provers),
                      "An empty cell means that the invariant says nothing about those rules."),
                  table(["invariant", *families],
                        ([each.name, *(cell(each, family) for family in families)]
                         for each in report.invariants if each.proved), "centred")]
    if report.compiled:
        parts += [tag("p", f"The library's machine code, as built by {'; '.join(report.built)}, is "
                           "proved to agree with the model at so many shapes. That is on every "
                           "board, except where a row says that the middle is fixed."),
                  table(["function", "shapes"],
                        ([name, f"{shapes:,}"] for name, shapes in report.compiled.items()))]
    parts += [tag("p", tag("code", name), f" is proved, as machine code, on all boards of {text}.")
              for name, text in report.shapes.items()]
    nothing = tag("p", "Nothing.") if ran(report, "proofs") else stage_not_run(report, "proofs")
    return [tag("h2", "What is proved"), *(parts or [nothing]),
            *(part for title, items in (("Trusted", report.trusted),
                                        ("Only tested", report.only_tested)) if items
              for part in (tag("h3", title), tag("ul", *(tag("li", item) for item in items))))]


def slow_measures(report: Report) -> list[Html]:
    parts = []
    for command, found in report.measured.items():
        parts.append(tag("h2", measured.TITLES[command]))
        parts += [tag("p", found.note), table(found.header, found.rows)] if found else [
            not_run(f"./run {command}", "Not run on this commit.")]
    return parts


def render(report: Report) -> str:
    sections = (stages, invariants, generated, swept, fuzzing, proofs, slow_measures)
    return "\n".join([
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        tag("title", f"{report.project}: {report.verdict}"),
        tag("style", Html(Path(__file__).with_suffix(".css").read_text())),
        heading(report),
        *(failure(each, place) for place, each in enumerate(report.failures)),
        *(part for section in sections for part in section(report)), "</html>\n"])
