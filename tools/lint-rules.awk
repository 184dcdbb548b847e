# The project's own rules, for tools/lint. Files are named from the root. Those after `judged=0` are read only for
# what they include; those after `judged=1` are checked.

BEGIN {
    split("core jobs sim ai io gfx tools bench tests", folders, " ")
    for (i in folders) {
        layer[folders[i]] = i + 0
    }
    WORLD = "sim/state/world.h"
    EDGE = "[^A-Za-z0-9_.]"
}

function complain(file, line, what) {
    print file ":" line ": " what
    failed = 1
}

function folder_of(path) {
    sub(/\/.*/, "", path)
    return path
}

# The line without its comments, strings and character constants, and with a space at each end.
function bare_code(line,    code, token) {
    while (line != "") {
        if (in_comment) {
            in_comment = !match(line, /\*\//)
            line = in_comment ? "" : substr(line, RSTART + 2)
        } else if (match(line, /"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|\/\/|\/\*/)) {
            token = substr(line, RSTART, RLENGTH)
            code = code substr(line, 1, RSTART - 1) " "
            line = token == "//" ? "" : substr(line, RSTART + RLENGTH)
            in_comment = token == "/*"
        } else {
            code = code line
            line = ""
        }
    }
    return " " code " "
}

function check_include(header,    own) {
    own = folder_of(FILENAME)
    if (!(folder_of(header) in layer) || header ~ /\.\./) {
        complain(FILENAME, FNR, "includes are written from the root, not as \"" header "\"")
    } else if (layer[folder_of(header)] > layer[own]) {
        complain(FILENAME, FNR, own "/ may not include " folder_of(header) "/, which is a later layer")
    } else if (own == "gfx") {
        gfx_includes[FILENAME SUBSEP FNR] = header
    }
}

# What would make a match depend on the compiler, the processor or the moment.
function check_determinism(code) {
    if (code ~ EDGE "(float|double|_Float[0-9]+|__float128|__m(128|256|512)d?)" EDGE ||
        code ~ EDGE "([0-9]+\\.|\\.[0-9]|[0-9]+[eE][-+]?[0-9]|0[xX][0-9a-fA-F.]+[pP])") {
        complain(FILENAME, FNR, "floating point is not allowed here; see core/fixed.h")
    }
    if (code ~ EDGE "(long|__u?int128(_t)?|[0-9]+[uU]?[lL][uU]?)" EDGE) {
        complain(FILENAME, FNR, "long and __int128 differ between machines; use the exact types")
    }
    if (code ~ /<(math|float|time|unistd|fcntl|dirent|ctype|locale|sys\/[a-z]+)\.h>/ ||
        code ~ "[^A-Za-z0-9_.>](s?rand|fopen|getenv|time|clock)\\(") {
        complain(FILENAME, FNR, "the simulation may not use libm, the locale, the clock, files or the environment")
    }
}

function leads_to_world(header,    count, included, i) {
    if (!(header in reaches)) {
        reaches[header] = header == WORLD
        count = split(includes[header], included, " ")
        for (i = 1; i <= count; i++) {
            if (leads_to_world(included[i])) {
                reaches[header] = 1
            }
        }
    }
    return reaches[header]
}

FNR == 1 {
    in_comment = 0
}

/^[ \t]*#[ \t]*include[ \t]*"/ {
    split($0, parts, "\"")
    includes[FILENAME] = includes[FILENAME] " " parts[2]
    if (judged) {
        check_include(parts[2])
    }
}

judged && FILENAME ~ /^(sim|ai)\// {
    check_determinism(bare_code($0))
}

END {
    for (place in gfx_includes) {
        if (leads_to_world(gfx_includes[place])) {
            split(place, parts, SUBSEP)
            complain(parts[1], parts[2], "gfx/ sees only the snapshot, but " gfx_includes[place] " brings in the world")
        }
    }
    exit failed
}
