# What the scripts in this folder share. A case is a function, and is reported as QtTest would, so that ./dev counts it.
# shellcheck shell=bash

export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin
readonly skipped_status=77

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

skip() {
    echo "$*"
    exit $skipped_status
}

# needs PROGRAM PACKAGE
needs() { command -v "$1" >/dev/null || skip "it needs $1; install the package $2"; }

same() { [[ $1 == "$2" ]] || fail "got:" "$1" "expected:" "$2"; }
contains() { [[ $1 == *"$2"* ]] || fail "no '$2' in:" "$1"; }
lacks() { [[ $1 != *"$2"* ]] || fail "'$2' is in:" "$1"; }

# run_cases CLASS FUNCTION...: each in a shell of its own, which ends at the first command that fails.
run_cases() {
    local class=$1 name output status failures=0
    set +e
    for name in "${@:2}"; do
        output=$(set -e && shopt -s inherit_errexit && "$name" 2>&1)
        status=$?
        case $status in
            0) echo "PASS   : $class::$name()" ;;
            "$skipped_status") echo "SKIP   : $class::$name() $output" ;;
            *) printf 'FAIL!  : %s::%s() status %d\n%s\n' "$class" "$name" "$status" "$output" && ((++failures)) ;;
        esac
    done
    ((failures == 0))
}

# install_to BUILD PREFIX MANIFEST: `cmake --install`, but the build's own manifest stays, since it undoes a real install.
install_to() {
    sed "/^ *file(WRITE .*CMAKE_INSTALL_MANIFEST}\"/s|\".*\"|[[$3]]|" "$1/cmake_install.cmake" >"$3.cmake"
    cmake "-DCMAKE_INSTALL_PREFIX=$2" -P "$3.cmake" >/dev/null
}
