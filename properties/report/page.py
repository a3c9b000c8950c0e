"""report.html: one file, with no script and nothing to fetch."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from report import measured, pictures, tables
from report.data import FAILED, HELD, NOT_RUN, UNDECIDED, Failure, Invariant, Report

SIGNS = {HELD: "✓", FAILED: "✗", NOT_RUN: "–", UNDECIDED: "?"}
SHOWN_FAILURES = 3


class Html(str):
    """Markup. Any other string is text, and is escaped."""


def tag(name: str, *content: str, css: str = "", **attributes: str) -> Html:
    inner = "".join(part if isinstance(part, Html) else escape(part) for part in content)
    opening = "".join(f' {key.replace("_", "-")}="{escape(value)}"'
                      for key, value in {"class": css, **attributes}.items() if value)
    return Html(f"<{name}{opening}>{inner}</{name}>")


def table(header: Sequence[str], rows: Iterable[Sequence[str]], css: str = "") -> Html:
    """Each cell knows its column's title, which a narrow screen shows beside it."""
    return tag("table", tag("tr", *(tag("th", cell) for cell in header)),
               *(tag("tr", *(tag("td", cell, data_title=title) for title, cell in zip(header, row)))
                 for row in rows), css=css)


def title(report: Report, text: str, page: str) -> Html:
    """`page` is the part of the manual that explains it."""
    link = [tag("a", "in the manual", href=report.manual + page)] if report.manual else []
    return tag("h2", text, " ", *link)


def status(word: str) -> Html:
    return tag("span", f"{SIGNS[word]} {word}", css=word.replace(" ", "-"))


def not_run(command: str, what: str = "Not run.") -> Html:
    return tag("p", f"{what} ", tag("code", command), " does it.", css="not-run")


def stage_not_run(report: Report, stage: str, what: str = "Not run.") -> Html:
    return not_run(report.command.replace("STAGE", stage), what)


def ran(report: Report, name: str) -> bool:
    return any(stage.name == name and stage.status != NOT_RUN for stage in report.stages)


def heading(report: Report) -> Html:
    left_out = [stage.name for stage in report.stages if stage.status in (NOT_RUN, UNDECIDED)]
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
    name = f"{each.stage}: " + (f"{each.invariant} is broken" if each.invariant else each.check)
    body = [tag("div", *(tag("figure", Html(pictures.board(rows)), tag("figcaption", caption))
                         for caption, rows in each.boards.items()), css="figures"),
            tag("pre", each.text or "It crashed or hung."),
            tag("p", "To reproduce it:"), tag("pre", each.reproduce, css="command")]
    if place < SHOWN_FAILURES:
        return tag("section", tag("h2", name), *body, css="failure")
    return tag("details", tag("summary", name), *body, css="failure")


def stages(report: Report) -> list[Html]:
    return [title(report, "Stages", "evidence.md"), table(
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

    compiled = {subject.partition(",")[0] for subject in report.shapes}

    def proof(invariant: Invariant) -> str:
        if not ran(report, "proofs"):
            return status(NOT_RUN)
        is_compiled = invariant.name.partition(".")[0] in compiled
        provers = [prover if rules == invariant.rules else f"{prover} (some rules)"
                   for prover, rules in invariant.proved.items()]
        return ", ".join(provers) or ("see the shapes below" if is_compiled else "–")

    def counts(self_tests: bool) -> Html:
        return table(
            ["self-test" if self_tests else "invariant", *tables.LAYERS.values(), "proved by"],
            ([tag("b", f"✗ {each.name} is broken", css=FAILED) if each.broken else each.name,
              *(cases(each, layer) for layer in tables.LAYERS), proof(each)]
             for each in report.invariants if each.self_test == self_tests))

    return [
        title(report, "Invariants", "invariants.md"),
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
    return [title(report, "The sweep", "evidence.md#the-sweep"),
            tag("details",
                tag("summary", f"{total:,} puzzles in {len(report.swept)} sets"),
                table(["set", "puzzles"], ([part, f"{n:,}"] for part, n in report.swept.items())))
            if ran(report, "sweep") else stage_not_run(report, "sweep")]


def fuzzing(report: Report) -> list[Html]:
    rows = []
    for target in report.fuzz:
        inputs = sum(target.inputs.values())
        rows.append([tag("span", target.name, tag("small", target.about)), f"{inputs:,}",
                     "–" if "text" in target.inputs else
                     f"{target.inputs.get('solvable', 0) / inputs:.0%}"])
    reached = [[part, f"{lines / total:.0%}", f"{lines:,} of {total:,}"]
               for part, (lines, total) in report.reached.items()]
    return [title(report, "Fuzzing", "fuzzing.md"),
            *([table(["target", "inputs", "solvable"], rows)] if rows else []),
            *([table(["part of the library", "reached by all targets together", "lines"], reached)]
              if reached else []),
            *([tag("p", "Two threads called these at once, under ThreadSanitizer: ",
                   ", ".join(report.threaded), ".")] if report.threaded else []),
            *([] if ran(report, "fuzz") else [stage_not_run(report, "fuzz")])]


def proofs(report: Report) -> list[Html]:
    def row(invariant: Invariant) -> list[str]:
        proved = [tag("div", tag("b", f"{prover}: "), ", ".join(rules))
                  for prover, rules in invariant.proved.items()]
        others = [family for family in invariant.rules
                  if not any(family in rules for rules in invariant.proved.values())]
        return [invariant.name, tag("div", *proved), ", ".join(others) or "–"]

    parts = [tag("p", f"What {prover} proves is {text}.")
             for prover, text in report.provers.items()]
    if rows := [row(each) for each in report.invariants if each.proved]:
        parts.append(table(["invariant", "proved under these rules", "not proved under"], rows,
                           "words"))
    if report.compiled_at:
        parts += [tag("p", f"The library's machine code, as built by {'; '.join(report.built)}, is "
                           "proved to agree with the model on these boards."),
                  table(["function", "boards", "of these shapes"],
                        ([each.subject, each.boards, each.shapes] for each in report.compiled_at),
                        "words")]
    parts += [tag("p", tag("code", name), f" is proved, as machine code, on all boards of {text}.")
              for name, text in report.shapes.items()]
    nothing = tag("p", "Nothing.") if ran(report, "proofs") else stage_not_run(report, "proofs")
    caveats = (("Trusted", report.trusted), ("Only tested", report.only_tested)) if parts else ()
    return [title(report, "What is proved", "soundness.md"), *(parts or [nothing]),
            *(part for name, items in caveats if items
              for part in (tag("h3", name), tag("ul", *(tag("li", item) for item in items))))]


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
