#!/usr/bin/env bash
# As root: clean-system.sh BUILD DEB [ROOT]. Tries the package, and then that build's `cmake --install`, as an ordinary
# user of a minimal system that has neither the checkout nor a compiler. It downloads, so CTest does not run it.
# The system is a copy of ROOT, or else this machine's Debian release from this machine's package source.
set -euo pipefail
self=$(readlink -f "$0")
# shellcheck source=tests/package/cases.sh
source "$(dirname "$self")/cases.sh"

# clean-system.sh --enter ROOT USER SCRIPT, in namespaces of its own. Under chroot the kernel would refuse user namespaces.
if [[ ${1:-} == --enter ]]; then
    mount --bind "$2" "$2"
    cd "$2"
    mount -t proc proc proc
    mount --rbind /sys sys
    mount --rbind /dev dev
    pivot_root . mnt
    umount --lazy /mnt
    exec env -i PATH=/usr/sbin:/usr/bin /usr/sbin/runuser --login "$3" --command "set -e; export LANG=C.UTF-8; $4"
fi

(($# == 2 || $# == 3)) || fail "usage: $0 BUILD DEB [ROOT]"
((EUID == 0)) || fail "making and entering a system takes root: sudo $0 $*"
build=$1 deb=$2 package=$(dpkg-deb --field "$2" Package)
scratch=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$scratch"' EXIT
root=$scratch/root

as() { unshare --mount --pid --fork --kill-child "$self" --enter "$root" "$1" "$2" </dev/null; }
apt_get() { as root "DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends $*" >/dev/null; }
list_files() { (cd "$root" && find etc opt usr var/lib | sort); }
needs_console() { [[ $package == gatehouse ]] || skip "$package has no console"; }

bootstrap() {
    local release source
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # it is apt that fills it in
    source=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" | sed -n 1p)
    [[ -n $source ]] || fail "apt knows no source for $release; run apt-get update"
    command -v debootstrap >/dev/null || fail "install the package debootstrap"
    unshare --mount debootstrap --variant=minbase "$release" "$root" "$source" >/dev/null
    # Whatever lets this machine's apt through, such as a proxy.
    grep -lrZ '^Acquire::' /etc/apt/apt.conf.d | xargs -0r cp -t "$root/etc/apt/apt.conf.d"
}

# works_from FOLDER: the one that holds `gatehouse`.
works_from() {
    local output
    output=$(as user "$1/gatehouse doctor") || fail "$output"
    contains "$output" 'staged writes work'
    output=$(as user "$1/gatehouse demo --fast") || fail "$output"
    contains "$output" 'Applied: the real'
    same "$(as user "mkdir -p work; cd work; $1/gatehouse run -- echo inside; $1/gatehouse stop >/dev/null")" inside
}

console_opens_from() {
    needs_console
    apt_get install xvfb xauth xdotool
    contains "$(as user "xvfb-run -a sh -ec '$1/gatehouse &
        timeout 60 xdotool search --sync --onlyvisible --name Gatehouse getwindowname
        $1/gatehouse stop'")" Gatehouse
}

the_package_brings_all_that_it_needs() {
    apt_get install /root/package.deb
    [[ $package == gatehouse ]] || lacks "$(as root 'dpkg-query --show')" libqt
    works_from /usr/bin
}

its_console_opens() { console_opens_from /usr/bin; }

# Now that its dependencies are there, they are no part of the difference.
removing_it_leaves_nothing() {
    apt_get remove "$package"
    same "$(list_files | grep -i gatehouse)" ''
    local before
    before=$(list_files)
    as root "dpkg --install /root/package.deb; dpkg --remove $package"
    same "$(diff <(echo "$before") <(list_files))" ''
}

# An empty file stands for AppArmor 4. Nothing is loaded into the kernel, since the system has no AppArmor.
the_profile_is_placed_only_where_apparmor_can_read_it() {
    local placed=$root/etc/apparmor.d/gatehouse-worker install='dpkg --install /root/package.deb'
    mkdir -p "$root/etc/apparmor.d/abi"
    as root "$install"
    [[ ! -e $placed ]]
    touch "$root/etc/apparmor.d/abi/4.0"
    as root "$install"
    cmp "$placed" "$root/usr/share/gatehouse/apparmor/gatehouse-worker"
    as root "dpkg --remove $package"
    [[ ! -e $placed ]]
    echo '# mine' >"$placed"
    as root "$install; dpkg --remove $package"
    same "$(<"$placed")" '# mine'
}

an_install_to_a_prefix_works() {
    DESTDIR=$root install_to "$build" /opt/gatehouse "$scratch/manifest"
    works_from /opt/gatehouse/bin
}

the_prefixs_console_opens() { console_opens_from /opt/gatehouse/bin; }

if [[ -n ${3:-} ]]; then cp -a "$3" "$root"; else bootstrap; fi
cp "$deb" "$root/root/package.deb"
as root 'useradd --create-home user'
apt_get update
run_cases CleanSystem the_package_brings_all_that_it_needs its_console_opens removing_it_leaves_nothing \
    the_profile_is_placed_only_where_apparmor_can_read_it an_install_to_a_prefix_works the_prefixs_console_opens
