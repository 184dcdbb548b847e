#compdef muster muster-server
# Completion for zsh. The program itself says what may come next.

local -a lines offers
local result=1
lines=("${(@f)$(${(Q)words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
offers=("${(@)${(@)lines[2,-1]//:/\\:}/$'\t'/:}")
compset -P '*='
_describe argument offers && result=0
case $lines[1] in
files) _files && result=0 ;;
folders) _files -/ && result=0 ;;
esac
return result
