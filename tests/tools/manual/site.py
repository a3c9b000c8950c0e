"""./run site: the manual as a static site in build/site.

MkDocs wants one folder of pages, so they are first copied to build/site-source, at the paths that
they have in the checkout. Each source file that a page links to gets a page there too."""

import json
import os
import re
import shutil
import sys
from html import escape
from pathlib import Path
from string import Template

from report import data, page as report_page
from tools.jobs import CLANG, CORES, Job, empty_folder, must, run
from tools.manual import sources
from tools.manual.include import PAGES
from tools.project import MANUAL, OUT, ours

STAGED = Path("build/site-source")
SITE = Path("build/site")
WEB = Path("cli/web")
WASM = Path("build/wasm")
LANGUAGES = {".cpp": "cpp", ".hpp": "cpp", ".v": "coq", ".py": "python", ".sh": "bash",
             ".yml": "yaml", ".toml": "toml", ".json": "json"}
CODE_OR_LINK = re.compile(r"^```.*?^```$|\]\((?!\w+://)([^)#\s]+)", re.MULTILINE | re.DOTALL)


def write(path: Path, text: str) -> None:
    (STAGED / path).parent.mkdir(parents=True, exist_ok=True)
    (STAGED / path).write_text(text)


def place_of(file: Path) -> Path:
    """Where the site has this file or folder of the checkout."""
    if file == Path("README.md"):
        return Path("index.md")
    if file.suffix in (".md", ".svg", ".png"):
        return file
    # MkDocs leaves out names that start with a dot.
    name = "/".join(part.lstrip(".") for part in file.parts)
    return Path("source", name, "index.md") if file.is_dir() else Path("source", f"{name}.md")


def link(target: Path, page: Path) -> str:
    stage_linked(target)
    return os.path.relpath(place_of(target), place_of(page).parent)


def stage_linked(file: Path) -> None:
    place = place_of(file)
    if file in PAGES or (STAGED / place).exists():
        return
    if file.is_dir():
        write(place, f"# `{file}/`\n\n" + "".join(
            f"- [`{inner.name}`]({link(inner, file)})\n" if inner.is_file() else
            f"- `{inner.name}/`\n" for inner in sorted(file.iterdir())
            if inner.name not in ("__pycache__", "node_modules")))
    elif place == file:
        (STAGED / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, STAGED / place)
    else:
        write(place, f"---\nhide: [navigation, toc]\n---\n# `{file}`\n\n"
                     f"`````{LANGUAGES.get(file.suffix, 'text')} linenums='1'\n"
                     f"{file.read_text()}`````\n")


def board_html() -> str:
    pages = {name: f"{page.stem}.html" for page in PAGES
             for name in re.findall(r"^### `([\w-]+)`$", page.read_text(), re.MULTILINE)}
    return Template((WEB / "page/board.html").read_text()).substitute(
        pages=json.dumps(pages), max_side=sources.max_played_side())


def stage(page: Path) -> None:
    def relinked(match: re.Match[str]) -> str:
        return "](" + link(Path(os.path.normpath(page.parent / match[1])), page) if match[1] else (
            match[0])

    text = re.sub(r"#L(?=\d+\))", "#L-0-", CODE_OR_LINK.sub(relinked, page.read_text()))
    if page.name == "play.md":
        text = "---\nhide: [toc]\n---\n" + re.sub(
            r"<!-- board -->.*<!-- end of board -->", lambda _: board_html(), text, flags=re.DOTALL)
    write(place_of(page), text)


def keep_source_out_of_the_search() -> None:
    file = SITE / "search/search_index.json"
    index = json.loads(file.read_text())
    index["docs"] = [each for each in index["docs"] if not each["location"].startswith("source/")]
    file.write_text(json.dumps(index))


def write_what_needs_an_address(address: str) -> None:
    (SITE / "404.html").write_text(
        Template(Path("docs/site/404.html").read_text()).substitute(home=escape(address or "/")))
    for sitemap in [] if address else SITE.glob("sitemap.*"):
        sitemap.unlink()


def main() -> int:
    must("cmake", "-G", "Ninja", "-S", str(WEB / "wasm"), "-B", str(WASM), "--log-level=WARNING",
         f"-DCMAKE_TOOLCHAIN_FILE={(WEB / 'wasm/wasm.cmake').resolve()}",
         f"-DCMAKE_CXX_COMPILER=clang++-{CLANG}")
    must("cmake", "--build", str(WASM), "--parallel", str(CORES))
    empty_folder(STAGED)
    shutil.copytree(WEB / "page", STAGED / "docs/board", ignore=shutil.ignore_patterns("*.html"))
    shutil.copy(WASM / "library.wasm", STAGED / "docs/board")
    shutil.copytree("docs/site", STAGED / "docs/site",
                    ignore=shutil.ignore_patterns("*ml", "theme"))
    for page in PAGES:
        stage(page)
    last = OUT / "report.html"
    html = (last.read_text() if last.exists() else
            report_page.render(data.of_run(ours(), {}, "none")))
    write(Path("report.html"),
          re.sub(rf'href="{re.escape(MANUAL)}(\w+)\.md', r'href="docs/\1.html', html))
    built = run(Job("mkdocs", ["mkdocs", "build", "--strict", "-f", "docs/site/mkdocs.yml"]))
    if not built.passed:
        sys.exit(built.output)
    keep_source_out_of_the_search()
    write_what_needs_an_address(os.environ.get("CHESSBOARD_SITE_URL", ""))
    print(f"The site is in {SITE}. To read it: python3 -m http.server -b localhost -d {SITE}")
    return 0
