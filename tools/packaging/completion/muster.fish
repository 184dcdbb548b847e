# Completion for fish. The program itself says what may come next.

function __muster_offers
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l lines ($words[1] --complete $words[2..] "$current" 2>/dev/null)
    set -l before (string match -r -- '.*=' "$current")
    set -l value (string replace -r -- '.*=' '' "$current")
    set -l offers $lines[2..]
    switch "$lines[1]"
        case files
            set -a offers (__fish_complete_path "$value")
        case folders
            set -a offers (__fish_complete_directories "$value")
    end
    printf '%s\n' "$before"$offers
end

complete -c (status basename | string replace .fish '') -f -a '(__muster_offers)'
