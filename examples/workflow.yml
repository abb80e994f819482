# For a repository that has rehearse as a submodule in tools/rehearse.
name: Conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  # Builds rehearse once for each of its commits, so that other runs compile nothing.
  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with: {submodules: true}
      - id: pin
        run: echo "commit=$(git rev-parse HEAD:tools/rehearse)" >>"$GITHUB_OUTPUT"
      - id: cache
        uses: actions/cache@v5
        with:
          key: rehearse-${{ steps.pin.outputs.commit }}
          path: tools/rehearse/build/dist
      - if: steps.cache.outputs.cache-hit != 'true'
        run: tools/rehearse/dev package
      - uses: actions/upload-artifact@v5
        with:
          name: program
          path: tools/rehearse/build/dist/*.tar.gz

  suite:
    needs: package
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1/2, 2/2]
    steps:
      - uses: actions/checkout@v5
        with: {submodules: true}
      - uses: actions/download-artifact@v5
        with: {name: program}
      - uses: ./tools/rehearse
        with:
          archive: rehearse-*.tar.gz
          adapter: ./adapter
          baseline: baseline.yaml
          shard: ${{ matrix.shard }}

  merge:
    needs: suite
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with: {submodules: true}
      - uses: actions/download-artifact@v5
        with: {name: program}
      - uses: ./tools/rehearse
        with:
          archive: rehearse-*.tar.gz
          merge: true
