# offers.zsh FOLDER LINE: presses Tab after LINE in a real zsh that has FOLDER's completions, and prints each match.
zmodload zsh/zpty
export FOLDER=$1 TERM=dumb
zpty shell zsh -fi
setup='fpath=($FOLDER $fpath); autoload compinit; compinit -uD
compadd() {
    local -a found
    if [[ ${@[1,(i)(-|--)]} != *-[OAD]\ * ]]; then
        builtin compadd -O found "$@"
        (($#found)) && print -l "" offer:$^found
    fi
    builtin compadd "$@"
}
offer() { zle complete-word; print; exit }
zle -N offer; bindkey "^I" offer; unsetopt auto_list'
zpty -w shell "eval ${(qqqq)setup}; print REA''DY"
zpty -r shell line '*READY*'
zpty -wn shell "$2"$'\t'
while zpty -r shell line; do
    [[ $line == offer:* ]] && print -r -- ${${line#offer:}%%[[:space:]]*}
done
true
