# Builds the three packages for a version tag. docs/install.md says which of them have been tried.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run-tests
      - run: apt-get install -y --no-install-recommends dpkg-dev file
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with: { name: debian, path: packages/*.deb }

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p nsis:p qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
            qtkeychain-qt6:p eigen3:p libsvm:p icu:p libarchive:p libcsv:p highway:p robin-map:p xxhash:p
            pugixml:p libxml2:p md4c:p igraph:p
      - run: cmake --preset release && cmake --build --preset release
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: packages/*.exe }

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt qtkeychain eigen libsvm icu4c libarchive libcsv highway robin-map xxhash pugixml md4c igraph
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix icu4c);$(brew --prefix libarchive)"
      - run: cmake --build --preset release
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: packages/*.dmg }

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [debian, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
