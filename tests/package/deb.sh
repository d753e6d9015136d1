#!/usr/bin/env bash
# deb.sh BUILD: makes that build's .deb in a scratch folder, and reads it.
set -euo pipefail
# shellcheck source=tests/package/cases.sh
source "$(dirname "$(readlink -f "$0")")/cases.sh"

build=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$build/install_manifest_Unspecified.txt"' EXIT
cd "$scratch"

unpack() {
    needs dpkg-shlibdeps dpkg-dev
    needs file file
    [[ -w $build ]] || skip "CPack writes to the build folder, which this user cannot"
    [[ ! -d files ]] || return 0
    # With a umask that would keep others from every folder.
    (umask 077 && cpack --config "$build/CPackConfig.cmake" -B .)
    dpkg-deb --extract ./*.deb files
}

its_programs_are_stripped() {
    unpack
    local kinds
    kinds=$(file files/usr/bin/* files/usr/libexec/gatehouse/*)
    contains "$kinds" ', stripped'
    lacks "$kinds" 'not stripped'
}

it_names_its_libraries_and_recommends_the_stronger_levels() {
    unpack
    contains "$(dpkg-deb --field ./*.deb Depends)" libsqlite3-0
    contains "$(dpkg-deb --field ./*.deb Recommends)" runsc
    lacks "$(dpkg-deb --field ./*.deb Depends Recommends)" linux-image
}

its_files_name_the_programs_where_they_will_be() {
    unpack
    contains "$(<files/usr/lib/systemd/user/gatehouse.service)" 'ExecStart="/usr/bin/gatehouse" serve'
    contains "$(<files/usr/share/gatehouse/apparmor/gatehouse-worker)" ' /usr/libexec/gatehouse/gatehouse-worker '
    same "$(grep -rlF "$scratch" files)" ''
}

# The project has no licence, changelog or named maintainer.
lintian_misses_only_what_the_project_lacks() {
    needs lintian lintian
    unpack
    same "$(lintian --allow-root ./*.deb | awk '/^[EW]:/ { print $3 }' |
        grep -vxE 'no-copyright-file|no-changelog|malformed-contact')" ''
}

run_cases Deb its_programs_are_stripped it_names_its_libraries_and_recommends_the_stronger_levels \
    its_files_name_the_programs_where_they_will_be lintian_misses_only_what_the_project_lacks
