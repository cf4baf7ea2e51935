#!/usr/bin/env bash
# Installs what is missing, builds into build/release/bin, and then does what it is asked.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"

usage() {
    cat <<'END'
Usage: ./build.sh [COMMAND]
  (none)            build tokenline and tokenline-cli
  run [ARGS]        build, then open the window
  test              build, then run the tests
  benchmark [GGUF]  measure speed and memory against their baselines
  package           build a .deb and a tarball in build/release
  calibrate RUNS    refit resources/calibration.json to a table of runs
  install-for USE   only install the packages for: build, test, lint, package
END
}

install_for() {
    local use package wanted=() missing=()
    for use in "$@"; do
        read -ra wanted -d '' < <(sed -n "s/^$use: //p" packaging/debian-packages.txt) || true
        for package in "${wanted[@]}"; do
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0

    if ! grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
        echo "This is not Debian 12, so nothing is installed for you. You need a C++20 compiler, CMake 3.25, Ninja,"
        echo "Qt 6.4 or later, and your system's versions of: ${missing[*]}"
        return 0
    fi
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

build() {
    cmake --preset release --log-level=WARNING "$@"
    cmake --build build/release
}

build_with_tests() {
    install_for build test
    build -DTOKENLINE_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-OFF}"
}

command=${1:-build}
shift || true
case $command in
build | run)
    install_for build
    build
    if [[ $command == run ]]; then
        program=$PWD/build/release/bin/tokenline
        [[ -x $program ]] || program=$program.app/Contents/MacOS/tokenline
        cd "$caller"
        exec "$program" "$@"
    fi
    ;;
test)
    build_with_tests
    ctest --test-dir build/release --output-on-failure --parallel 2 "$@"
    ;;
benchmark)
    build_with_tests
    programs=$PWD/build/release/bin
    cd "$caller"
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24 -dpi 96' "$programs/benchmark" "$@"
    ;;
package)
    install_for build package
    build
    cpack --config build/release/CPackConfig.cmake -B build/release
    ;;
calibrate)
    runs=$(cd "$caller" && realpath "${1:?Give the table of runs.}")
    build_with_tests
    build/release/bin/tokenline-calibrate "$runs" --output resources --plot docs/images/accuracy.svg "${@:2}"
    build
    ;;
install-for) install_for "$@" ;;
*)
    usage >&2
    exit 2
    ;;
esac
