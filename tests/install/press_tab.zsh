# Usage: zsh -f press_tab.zsh FUNCTIONS LINE
#
# Types the line and Tab into an interactive zsh that has that folder of completions, and prints what comes of it.
zmodload zsh/zpty
zpty shell TERM=dumb zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload -U compinit; compinit -u"
zpty -w shell 'report() { print -r -- "<<$BUFFER>>" }; zle -N report; bindkey "^G" report; print RE""ADY'
zpty -r shell seen '*READY*'
zpty -w -n shell "$2"$'\t\a'
zpty -r shell seen '*<<muster*>>*'
print -r -- ${${seen##*<<}%%>>*}
zpty -d shell
