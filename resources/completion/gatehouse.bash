# Completes gatehouse(1) in bash. It asks the program what each command takes (app/shared/syntax.h).
# shellcheck shell=bash

# Each helper reads the caller's `program`, `syntax` and `cur`.

# _gatehouse_lookup KIND NAME: prints the completion of that command or option, and fails if there is none.
_gatehouse_lookup() {
    local kind names completion
    while IFS=$'\t' read -r kind names _ completion _; do
        [[ $kind == "$1" && ,$names, == *,"$2",* ]] && printf '%s\n' "$completion" && return
    done <<<"$syntax"
    return 1
}

_gatehouse_offer() {
    case $1 in
        -) ;;
        :files) _filedir ;;
        :folders) _filedir -d ;;
        *) mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$cur") ;;
    esac
}

# _gatehouse_offer_next COUNT: what may follow COUNT arguments.
_gatehouse_offer_next() {
    local kind names completion place=0
    while IFS=$'\t' read -r kind names _ completion _; do
        case $kind in
            flag | option) [[ $cur == -* ]] && _gatehouse_offer "${names##*,}" ;;
            command) _gatehouse_offer "$names" ;;
            argument | optional) ((place++ == $1)) && _gatehouse_offer "$completion" ;;
            words) [[ $cur == -* ]] || _gatehouse_offer "$completion" ;;
        esac
    done <<<"$syntax"
    return 0
}

# For `run`: the word at that index begins another program's command line.
_gatehouse_hand_over() {
    local at=0 joined index
    # Bash itself breaks words at = and : too.
    for ((index = 0; index < $1; index++)); do
        joined=${COMP_WORDS[at++]}
        while [[ $joined != "${words[index]}" ]] && ((at < COMP_CWORD)); do joined+=${COMP_WORDS[at++]}; done
    done
    _command_offset "$at"
}

_gatehouse() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s -n : || return
    local program=${1/#\~\//$HOME/} commands=() syntax completion index word arguments=0 dashes=
    syntax=$("$program" --syntax 2>/dev/null) || return

    for ((index = 1; index < cword; index++)); do
        word=${words[index]}
        if [[ $word == -* && ! $dashes ]]; then
            [[ $word == -- ]] && dashes=yes
            _gatehouse_lookup option "$word" >/dev/null && ((index++))
        elif [[ $syntax == *$'\t:command\t'* ]]; then
            _gatehouse_hand_over "$index"
            return
        elif _gatehouse_lookup command "$word" >/dev/null; then
            commands+=("$word")
            syntax=$("$program" --syntax "${commands[@]}" 2>/dev/null)
        else
            ((arguments++))
        fi
    done

    if completion=$(_gatehouse_lookup option "$prev"); then
        _gatehouse_offer "$completion"
    elif [[ $syntax == *$'\t:command\t'* && $cur != -* ]]; then
        _gatehouse_hand_over "$cword"
    else
        _gatehouse_offer_next "$arguments"
    fi
}

complete -F _gatehouse gatehouse
