# `./run site` gathers the pages in docs_dir, and then calls MkDocs.
site_name: chessboard
docs_dir: ../../build/site-source
site_dir: ../../build/site
use_directory_urls: false
extra_css: [docs/site/manual.css]
extra_javascript: [docs/site/manual.js]
site_url: !ENV [CHESSBOARD_SITE_URL, ""]
plugins:
  - search: {separator: '\W+'}
extra:
  generator: false

theme:
  name: material
  custom_dir: theme
  font: false # They would be fetched from the network.
  logo: docs/site/icon.svg
  favicon: docs/site/icon.svg
  features: [navigation.sections, navigation.top, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
      accent: deep purple
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey
      accent: deep purple
      toggle: {icon: material/weather-sunny, name: Switch to light}

markdown_extensions:
  - md_in_html
  - tables
  - pymdownx.highlight: {line_anchors: L}
  - pymdownx.superfences
  - toc: {permalink: true}

nav:
  - Home: index.md
  - Run the properties:
      - docs/properties.md
      - docs/checks.md
      - docs/method.md
  - Run the fuzzers in CI:
      - docs/fuzzing.md
      - docs/evidence.md
      - Report of the last run: report.html
  - Read the invariants:
      - docs/invariants.md
      - docs/variants.md
      - docs/play.md
      - docs/soundness.md
      - docs/proofs.md
  - Reference:
      - docs/command.md
      - docs/input.md
      - docs/audit.md
      - docs/library.md
      - docs/nearest.md
      - docs/performance.md
      - docs/architecture.md
