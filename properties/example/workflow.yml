# Copy this to .github/workflows/, and put the repository that has chessboard in place of OWNER.
name: Checks
on: [push, pull_request]
permissions:
  contents: read
  security-events: write # To show a failure on the pull request.

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/chessboard/.github/actions/verify@main
        with:
          checks: own
          fuzz-seconds: 60
