# For a decoder's repository, as .github/workflows/ptconform.yml. Set the repository variable
# PTCONFORM_URL to ptconform's git URL, and replace the line that builds the adapter.
name: ptconform
on: [push, pull_request]
jobs:
  conform:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - name: Install ptconform
        env:
          URL: ${{ vars.PTCONFORM_URL }}
        run: |
          git clone --depth 1 "$URL" /tmp/ptconform
          apt-get install -y --no-install-recommends "$(/tmp/ptconform/dev package)"
      - run: cc adapter.c -o adapter $(pkg-config --cflags --libs ptconform-adapter)
      - run: mkdir results
      - run: ptconform run --known-failures known-failures.txt --html results/suite.html -- ./adapter
      - run: ptconform fuzz --seconds 60 --known-failures known-failures.txt --out results -- ./adapter
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: ptconform
          path: results
