# For a decoder's repository, as .github/workflows/ptconform.yml. Set the repository variable
# PTCONFORM_URL to ptconform's git URL, and replace the line that builds the adapter.
name: ptconform
on: [push, pull_request]
jobs:
  conform:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install ptconform
        env:
          URL: ${{ vars.PTCONFORM_URL }}
        run: |
          git clone --depth 1 "$URL" /tmp/ptconform
          package=$(PTCONFORM_PACKAGES=required /tmp/ptconform/dev package)
          sudo apt-get install -y --no-install-recommends "$package"
      - name: Build the adapter
        run: pkg-config --cflags --libs ptconform-adapter | xargs cc adapter.c -o adapter
      - run: mkdir results
      - run: ptconform run --known-failures known-failures.txt --html results/suite.html -- ./adapter
      - run: ptconform fuzz --seconds 60 --known-failures known-failures.txt --out results -- ./adapter
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: ptconform
          path: results
