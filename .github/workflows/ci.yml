name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: ["debian:12", "debian:13"]
    steps:
      # Without git, the checkout would be no repository, and lint lists its files from one.
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./dev conform
      - run: ./dev test
      # Versions of clang-format and clang-tidy disagree with each other, so one of them decides.
      - run: ./dev lint
        if: matrix.system == 'debian:12'
      - run: ./dev package --check
