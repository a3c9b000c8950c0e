name: Verify with chessboard
description: Tests, sweeps, fuzzes and proves a file of checks, and publishes the report.
inputs:
  checks:
    description: The NAME that chessboard_add_checks was given.
    required: true
  fuzz-seconds:
    description: How long to fuzz.
    default: "60"
  source:
    description: The folder of the project's top CMakeLists.txt.
    default: .
  cmake-options:
    description: More options for cmake, with spaces between.
    default: ""
  command:
    description: A command to run in place of cmake. It must leave its report in build/NAME.
    default: ""

runs:
  using: composite
  steps:
    - name: Install the packages
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps.sh" install'

    # A key can be saved only once, so each run has its own, and starts from the latest.
    - uses: actions/cache/restore@v5
      with:
        path: .chessboard-cache
        key: chessboard-${{ inputs.checks }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: chessboard-${{ inputs.checks }}-${{ github.job }}-

    - name: Verify
      id: verify
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps.sh" verify'
      env:
        CHECKS: ${{ inputs.checks }}
        CHESSBOARD_FUZZ_SECONDS: ${{ inputs.fuzz-seconds }}
        SOURCE: ${{ inputs.source }}
        CMAKE_OPTIONS: ${{ inputs.cmake-options }}
        COMMAND: ${{ inputs.command }}

    - if: always()
      uses: actions/cache/save@v5
      with:
        path: .chessboard-cache
        key: chessboard-${{ inputs.checks }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}

    - if: always() && steps.verify.outputs.report != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.checks }}-${{ github.job }}
        path: |
          ${{ steps.verify.outputs.report }}/report.*
          ${{ steps.verify.outputs.report }}/junit.xml
          ${{ steps.verify.outputs.report }}/findings.sarif
          ${{ steps.verify.outputs.report }}/found
          ${{ steps.verify.outputs.report }}/inputs

    # A repository without code scanning refuses this, which is no failure of the checks.
    - if: always() && steps.verify.outputs.report != ''
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.verify.outputs.report }}/findings.sarif
        category: chessboard-${{ inputs.checks }}-${{ github.job }}
