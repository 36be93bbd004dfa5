# shellcheck shell=bash
# Completion for Bash. The tool gives the words, and where it has none, file names are offered.
_landbake() {
    mapfile -t COMPREPLY < <("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _landbake landbake
