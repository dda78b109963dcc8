# Copy this to .github/workflows/conformance.yml, and make the `report` job a required check.
# It expects requirements.txt to install refops and whatever your kernels need.
name: conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.machine.name }} ${{ matrix.shard }}/3
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
        machine:
          - {name: cpu, runner: ubuntu-latest, options: -b kernels.py}
          # - {name: gpu, runner: self-hosted, options: -b cuda_kernels.py --known known-issues.yaml}
    runs-on: ${{ matrix.machine.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12", cache: pip}
      - run: pip install -r requirements.txt
      - run: refops run ${{ matrix.machine.options }} --shard ${{ matrix.shard }}/3 -n 2 --out shard
        timeout-minutes: 60
        env: {OMP_NUM_THREADS: "1"}
      # A run that was killed leaves a journal of all that had finished, and `refops merge` reads that too.
      - if: always()
        uses: actions/upload-artifact@v5
        with:
          name: shard-${{ matrix.machine.name }}-${{ matrix.shard }}
          path: shard
          overwrite: true

  report:
    needs: check
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12", cache: pip}
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v6
        with: {pattern: shard-*, path: shards}
      - run: find shards -name report.json -printf '%h\0' | xargs -0 refops merge --out reports
      - if: always()
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v5
        with: {name: report, path: reports, overwrite: true}
      - name: Fail if a machine did, since one that never started leaves no trace in the report
        if: needs.check.result != 'success'
        run: exit 1
