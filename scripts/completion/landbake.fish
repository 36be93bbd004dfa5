# Completion for fish. The tool gives the words, and where it has none, file names are offered.
function __landbake_words
    set -l typed (commandline --tokenize --cut-at-cursor --current-process)
    set -l current (commandline --current-token)
    $typed[1] __complete $typed[2..] "$current" 2>/dev/null | string match --regex .+
end
complete --command landbake --condition '__landbake_words >/dev/null' --no-files --arguments '(__landbake_words)'
