# Prints each kernel's name and the instructions of one round of its loop, on the path that a full
# wavefront takes. That path must have an MFMA and no call.
function walk(    at, count, cores, equal, taken) {
    for (at = header; count++ < 10000; at = taken ? labels[operand[at]] : at + 1) {
        if (at == header && count > 1)
            return cores ? count - 1 : "none"
        if (code[at] ~ /^s_swappc|^s_cbranch_vcc/)
            return "none"
        cores += code[at] ~ /^v_mfma/
        if (code[at] ~ /^s_cmp/)
            equal = operand[at] == "exec," ? code[at] ~ /_eq_/ : -1
        if (code[at] ~ /^s_cbranch_scc/)
            taken = equal < 0 ? operand[at] in in_loop : equal == (code[at] ~ /1$/)
        else
            taken = code[at] ~ /^s_branch|^s_cbranch_execnz/
    }
    return "none"
}
/^[A-Za-z_][A-Za-z_0-9]*:/ { kernel = substr($1, 1, length($1) - 1); header = 0 }
/^\.LBB/ {
    label = substr($1, 1, length($1) - 1)
    labels[label] = size + 1
    if (/Loop/)
        in_loop[label]
    if (/Loop Header/)
        header = size + 1
}
/^\t[a-z]/ { code[++size] = $1; operand[size] = $2 }
/^\.Lfunc_end/ && header && kernel !~ /^_Z/ { print kernel, walk() }
