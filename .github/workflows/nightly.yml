name: Nightly fuzzing
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:${{ matrix.debian }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: build/nightly
          key: nightly-${{ matrix.debian }}-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-${{ matrix.debian }}-${{ matrix.shard }}-
      - run: ./dev nightly --minutes 60 --shard ${{ matrix.shard }}/4
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: build/nightly
          key: nightly-${{ matrix.debian }}-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        run: cat build/nightly/report.md >>"$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: nightly-${{ matrix.debian }}-${{ matrix.shard }}
          path: |
            build/nightly/report.md
            build/nightly/coverage.lcov
            build/nightly/findings
            build/nightly/suspects
            build/nightly/logs
