# shellcheck shell=bash
# Completion for bash. The program itself says what may come next.

_muster() {
    local typed=${COMP_LINE:0:COMP_POINT} words kind offer
    # The line is split anew, as bash also breaks words at '='. The mark keeps a last word that is empty.
    # shellcheck disable=SC2162
    read -a words <<<"${typed}x"
    words[-1]=${words[-1]%x}
    local current=${words[-1]##*=}
    current=${current#[\"\']}
    COMPREPLY=()
    {
        read -r kind
        while IFS=$'\t' read -r offer _; do
            [[ $offer != "$current"* ]] || COMPREPLY+=("$offer")
        done
    } < <("${1/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
    if [[ $kind == files || $kind == folders ]]; then
        compopt -o filenames 2>/dev/null
        local action=file
        [[ $kind == files ]] || action=directory
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -A "$action" -- "$current")
    fi
}

complete -F _muster muster muster-server
