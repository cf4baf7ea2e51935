name: Build
on: [push, pull_request]

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/release/*.deb
            build/release/*.tar.gz

  bundles:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtcharts
      - if: runner.os == 'macOS'
        run: brew install ninja nlohmann-json tl-expected gsl libcsv
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: |
          choco install -y nsis
          vcpkg install nlohmann-json tl-expected gsl libcsv
          echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >> "$GITHUB_ENV"
      - run: |
          cmake -S . -B build/release -G Ninja -DCMAKE_BUILD_TYPE=Release
          cmake --build build/release
          build/release/bin/tokenline-cli estimate --device rtx-4090 --model llama-3.1-8b
          cpack --config build/release/CPackConfig.cmake -B build/release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            build/release/*.dmg
            build/release/*.exe
            build/release/*.zip
