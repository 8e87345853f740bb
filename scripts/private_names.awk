# Prints a pragma that renames each external function and variable of the given files; see mk/names.mk.
#
# clang-format starts every declaration at the top level in the first column, and nothing else there looks like one. Its
# name is the last word before the first `(`, `[`, `=` or `;`. Scanners get the prefix from their options.

function rename(name) {
    if (name ~ /^[a-z]/ && name !~ /^codex/)
        print "#pragma redefine_extname " name " codex__" name
}

function last_word(text) {
    sub(/[ ]+$/, "", text)
    sub(/.*[ *]/, "", text)
    return text
}

/^(static|typedef|enum|struct [A-Za-z]+ \{|extern "C")/ { next }

/^%define api.prefix/ {
    gsub(/.*[{]|[}].*/, "")
    rename($0 "parse")
    next
}

/^DEFINE_SCANNER\(/ {
    gsub(/^DEFINE_SCANNER\(|\).*/, "")
    rename($0)
    next
}

/^[A-Za-z_][A-Za-z0-9_]*( +[A-Za-z0-9_*]+)+ ?[[(=;]/ {
    sub(/[[(=;].*/, "")
    rename(last_word($0))
}
