# Commands and options come from the program's own help.
_turnscope_cli() {
    local program=$1 typed=$2 commands word command= choices=
    commands=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command ]] && grep -qxF -e "$word" <<<"$commands"; then
            command=$word
        fi
    done
    if [[ $typed == -* ]]; then
        choices=$("$program" $command --help | grep -o -e '--[a-z-]\+')
    elif [[ -z $command && $3 != --workspace ]]; then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$typed")
}
complete -o default -F _turnscope_cli turnscope-cli
