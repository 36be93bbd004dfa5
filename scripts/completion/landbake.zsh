#compdef landbake
# Completion for Zsh. The tool gives the words, and where it has none, file names are offered.
local -a offered=(${(f)"$($words[1] __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#offered)); then compadd -a offered; else _files; fi
