#!/usr/bin/env bash
# installed.sh BUILD CLASS: checks what `cmake --install` leaves, under a prefix that needs escaping.
# shellcheck disable=SC2030,SC2317 # functions are called by name, and each case has its own shell
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/package/cases.sh
source "$here/cases.sh"

scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/a b@c%d"
install_to "$1" "$prefix" "$scratch/manifest"
mkdir -p "$scratch/home/folder" && touch "$scratch/home/file" && cd "$scratch/home"
export HOME=$PWD PATH=$prefix/bin:$PATH
unset GATEHOUSE_HOME XDG_CONFIG_HOME XDG_STATE_HOME
unit=$prefix/share/systemd/user/gatehouse.service
profile=$prefix/share/gatehouse/apparmor/gatehouse-worker

needs_console() { [[ -e $prefix/bin/gatehouse-console ]] || skip "this build has no console"; }

options_in() { grep -oE '^ +(-[a-z], *)?--[a-z-]+' | grep -oE -- '--.*' | sort; }
commands_in() { sed -nE '/^(Commands|COMMANDS):/,/^$/s/^  ([a-z]+) .*/\1/p'; }

# for_each_command FUNCTION [COMMAND...]: calls it with each command's --help and name, all the way down.
for_each_command() {
    local help name
    help=$(gatehouse "${@:2}" --help)
    "$1" "$help" "${@:2}"
    for name in $(commands_in <<<"$help"); do for_each_command "$@" "$name"; done
}

# What bash offers at the end of a line, sorted.
bash_offers() (
    set +eu
    COMP_LINE=$1 COMP_POINT=${#1} COMPREPLY=()
    read -ra COMP_WORDS <<<"${1//=/ = }"
    [[ $1 == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _gatehouse gatehouse 2>/dev/null
    printf '%s\n' "${COMPREPLY[@]}" | sort -u | paste -sd ' '
)

# shellcheck disable=SC1091
load_bash_completion() {
    [[ -r /usr/share/bash-completion/bash_completion ]] || skip "it needs the package bash-completion"
    set +eu
    source /usr/share/bash-completion/bash_completion
    source "$prefix/share/bash-completion/completions/gatehouse"
    set -eu
}

zsh_offers() { zsh -f "$here/offers.zsh" "$prefix/share/zsh/site-functions" "$1" | sort -u | paste -sd ' '; }

# offers_the_right_values FUNCTION
offers_the_right_values() {
    same "$($1 'gatehouse --home status cons')" 'consent console'
    same "$($1 'gatehouse consent ')" 'allow deny list'
    same "$($1 'gatehouse changes undo --w')" --workspace
    same "$($1 'gatehouse export --format ')" 'bundle csv jsonl ocsf syslog'
    same "$($1 'gatehouse log --decision=a')" 'allow ask'
    same "$($1 'gatehouse scan --as ')" 'request result'
    same "$($1 'gatehouse connect --hooks c')" 'claude codex cursor'
    same "$($1 'gatehouse log --alert ')" ''
    same "$($1 'gatehouse run --workspace f')" folder
    same "$($1 'gatehouse policy explain fs.read f')" 'file folder'
    same "$($1 'gatehouse changes apply file f')" 'file folder'
    same "$($1 'gatehouse secret set NAME f')" ''
    same "$($1 'gatehouse run --agent=me -- sha256s')" sha256sum
    same "$($1 'gatehouse run sha256s')" sha256sum
    same "$($1 'gatehouse run --agent me --li')" --listen
    same "$($1 'gatehouse run -- gatehouse doc')" doctor
    [[ ! -e $HOME/.local/state/gatehouse/broker.lock ]] || fail "completing started a broker"
}

the_manifest_lists_every_file() {
    same "$(sort "$scratch/manifest")" "$(find "$prefix" -type f | sort)"
}

the_man_page_has_every_command_and_option() {
    local page seen=0
    page=$(sed 's/\\-/-/g; s/\\f[BIR]//g; s/\.\.\./…/g; s/\\(aq/'\''/g' "$prefix/share/man/man1/gatehouse.1")
    section_matches() {
        (($# > 1)) || return 0
        local section summary
        section=$(sed -nE "/^\.SS gatehouse ${*:2}( [^a-z].*)?$/,/^\.S[SH]/p" <<<"$page")
        summary=${1%%$'\n'*}
        contains "$section" "${summary//\`/}"
        same "$(sed -n '/^\.TP/{n;s/^/ /p}' <<<"$section" | options_in)" "$(options_in <<<"$1" | grep -vxE -- '--help|--home')"
        ((++seen))
    }
    for_each_command section_matches
    same "$(grep -c '^\.SS' <<<"$page")" "$seen"
    contains "$page" '.SS gatehouse run -- COMMAND…'
    contains "$page" $'.SS gatehouse secret set NAME\n'
}

the_consoles_man_page_has_every_option() {
    needs_console
    same "$(sed -nE 's/\\-/-/g; s/^\.BI? (--)/ \1/p' "$prefix/share/man/man1/gatehouse-console.1" | options_in)" \
        "$(gatehouse-console --help | options_in)"
}

bash_offers_every_command_and_option() {
    load_bash_completion
    offers_match() {
        local line="gatehouse ${2:+${*:2} }" commands
        same "$(bash_offers "$line--")" "$(options_in <<<"$1" | paste -sd ' ')"
        commands=$(commands_in <<<"$1" | sort | paste -sd ' ')
        [[ -z $commands ]] || same "$(bash_offers "$line")" "$commands"
    }
    for_each_command offers_match
}

bash_offers_the_right_values() {
    load_bash_completion
    offers_the_right_values bash_offers
}

zsh_offers_the_right_values() {
    needs zsh zsh
    offers_the_right_values zsh_offers
    same "$(zsh_offers 'gatehouse attest verify --')" "$(gatehouse attest verify --help | options_in | paste -sd ' ')"
    same "$(zsh_offers 'gatehouse ')" "$(gatehouse --help | commands_in | sort | paste -sd ' ')"
}

doctor_prints_the_installed_profile() {
    unshare --map-root-user --mount true || skip "this machine keeps user namespaces from unshare(1)"
    local report
    report=$(unshare --map-root-user --mount bash -ec '
        mount -t tmpfs none /proc/sys/kernel
        echo 1 >/proc/sys/kernel/apparmor_restrict_unprivileged_userns
        gatehouse doctor || true')
    contains "$report" "<<'PROFILE'"$'\n'"$(<"$profile")"$'\nPROFILE\n'
    contains "$report" "\"$scratch/a b\\@c%d/libexec/gatehouse/gatehouse-worker\""
}

# Python stands where systemd would, and asks for the status at the moment that it hears of the broker.
the_broker_answers_once_it_says_that_it_is_ready() {
    needs python3 python3
    contains "$(<"$unit")" $'\nType=notify\n'
    local address
    for address in "$scratch/notify" "@$scratch/notify"; do
        contains "$(NOTIFY_SOCKET=$address GATEHOUSE_HOME=$scratch/served python3 - <<'PYTHON'
import os, socket, subprocess
manager = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
address = os.environ["NOTIFY_SOCKET"]
manager.bind("\0" + address[1:] if address.startswith("@") else address)
manager.settimeout(60)
broker = subprocess.Popen(["gatehouse", "serve"])
try:
    message = manager.recv(64).decode()
    status = subprocess.check_output(["gatehouse", "status", "--json"], text=True)
finally:
    broker.terminate()
print(message, "same" if str(broker.pid) in status else "other", broker.wait())
PYTHON
        )" 'READY=1 same 0'
    done
}

man_reads_the_pages_without_a_warning() {
    needs man man-db
    local page
    for page in "$prefix"/share/man/man1/*; do
        same "$(MANWIDTH=80 man --warnings=w --local-file "$page" 2>&1 >/dev/null)" ''
    done
}

the_launcher_is_valid() {
    needs_console
    needs desktop-file-validate desktop-file-utils
    local launcher=$prefix/share/applications/gatehouse.desktop
    same "$(desktop-file-validate --no-hints "$launcher" 2>&1)" ''
    contains "$(<"$launcher")" "Exec=\"$scratch/a b@c%%d/bin/gatehouse-console\""
}

the_appstream_data_lacks_only_what_the_project_lacks() {
    needs_console
    needs appstreamcli appstream
    same "$(appstreamcli validate --no-net "$prefix/share/metainfo/gatehouse.metainfo.xml" |
        awk '/^[EW]:/ { print $3 }' | grep -vx url-homepage-missing | sort | paste -sd ' ')" \
        'cid-desktopapp-is-not-rdns metadata-license-missing'
}

systemd_accepts_the_unit() {
    needs systemd-analyze systemd
    cp "$unit" "$scratch" # it cannot be given a path with an @
    same "$(XDG_RUNTIME_DIR=$scratch systemd-analyze --user --man=no verify "$scratch/gatehouse.service" 2>&1)" ''
}

apparmor_accepts_the_profile() {
    needs apparmor_parser apparmor
    [[ -e /etc/apparmor.d/abi/4.0 ]] || skip "it needs AppArmor 4, which Debian 12 does not have"
    apparmor_parser --skip-kernel-load --skip-cache "$profile"
}

case $2 in
    Installed)
        run_cases "$2" the_manifest_lists_every_file the_man_page_has_every_command_and_option \
            the_consoles_man_page_has_every_option bash_offers_every_command_and_option bash_offers_the_right_values \
            doctor_prints_the_installed_profile the_broker_answers_once_it_says_that_it_is_ready
        ;;
    Validators)
        run_cases "$2" zsh_offers_the_right_values man_reads_the_pages_without_a_warning the_launcher_is_valid \
            the_appstream_data_lacks_only_what_the_project_lacks systemd_accepts_the_unit apparmor_accepts_the_profile
        ;;
    *) fail "the class is Installed or Validators" ;;
esac
