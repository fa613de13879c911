# Reads AMD GPU assembly in which each kernel `translated` is followed by a kernel `by_hand`, and
# prints the instruction counts of each pair.
/^_Z.*:/ { kernel = $1; count = 0 }
/^\t(s|v|ds|global|flat|buffer|scratch)_/ { count++ }
/^\.Lfunc_end/ {
    if (kernel ~ /translated/)
        translated = count
    else
        print translated, count, (translated > 0 && translated <= count ? "no more" : "MORE")
}
