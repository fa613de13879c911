// Both exports hold plain renames only: no member, helper or changed call, as those need the
// translator. Every text in them comes from the maps and is written as a quoted literal.
#include "catalog/export.h"

#include "catalog/status.h"

typedef struct {
    const char *from, *to; // `to` is NULL if the target lacks it
    const char *kind, *library;
} Rename;

typedef VECTOR(Rename) Renames;

static const char *const kinds[] = {[NAMES_KIND_FUNCTION] = "CONV_OTHER",
                                    [NAMES_KIND_TYPE] = "CONV_TYPE",
                                    [NAMES_KIND_ENUMERATOR] = "CONV_NUMERIC_LITERAL",
                                    [NAMES_KIND_MACRO] = "CONV_DEF",
                                    [NAMES_KIND_NAMESPACE] = "CONV_OTHER",
                                    [NAMES_KIND_VARIABLE] = "CONV_OTHER"};

// A name with no CUDA prefix could as well be the user's, which a text tool cannot tell. A
// namespace is therefore renamed only together with its `::`.
static Renames collect_names(Arena *arena, Target target) {
    Renames renames = {0};
    for (const NamesRow *row = names_rows; row < names_rows + NAMES_COUNT; row++) {
        Rename rename = {maps_text(row->name), maps_target(row, target), kinds[row->kind],
                         maps_text(row->library)};
        bool stays = rename.to && strcmp(rename.from, rename.to) == 0;
        if (row->scope || stays)
            continue;
        if (row->kind == NAMES_KIND_NAMESPACE && rename.to) {
            rename.from = arena_format(arena, "%s::", rename.from);
            rename.to = arena_format(arena, "%s::", rename.to);
        } else if (maps_has(row->traits, "plain")) {
            continue;
        }
        if (row->kind == NAMES_KIND_FUNCTION && maps_has(row->traits, "device"))
            rename.kind = "CONV_DEVICE_FUNC";
        vector_push(arena, &renames, rename);
    }
    return renames;
}

static Renames collect_headers(Arena *arena, Target target) {
    Renames renames = {0};
    for (const IncludesRow *row = includes_rows; row < includes_rows + INCLUDES_COUNT; row++) {
        Rename rename = {maps_text(row->name), "hip/hip_runtime.h", "CONV_INCLUDE",
                         maps_text(row->library)};
        if (row->action == INCLUDES_ACTION_MAP)
            rename.to = maps_text(target.roc && row->roc ? row->roc : row->hip);
        else if (row->action != INCLUDES_ACTION_RUNTIME)
            continue;
        vector_push(arena, &renames, rename);
    }
    return renames;
}

static const char *family(const char *library) {
    const DocumentsRow *document = status_document_of(library);
    return document ? maps_text(document->family) : "API_RUNTIME";
}

static void add_python_constant(Buffer *out, const char *name) {
    const char *line = arena_format(out->arena, "\n%s = \"%s\"", name, name);
    if (!strstr(buffer_text(out), line))
        buffer_add_text(out, line);
}

static void add_python_entries(Buffer *out, Renames renames) {
    for (size_t i = 0; i < renames.count; i++) {
        Rename rename = renames.items[i];
        // A dictionary cannot say that a whole folder moves.
        if (strchr(rename.from, '\0')[-1] != '/')
            buffer_format(out, "    (\"%s\", (\"%s\", %s, %s%s)),\n", rename.from,
                          rename.to ? rename.to : rename.from, rename.kind, family(rename.library),
                          rename.to ? "" : ", HIP_UNSUPPORTED");
    }
}

void export_python(Buffer *out, Target target) {
    buffer_add_text(out, "\"\"\"CUDA names and their HIP names. Written by `hipify-c --python`.\n\n"
                         "An entry is (new name, kind, family). A name that HIP lacks keeps its "
                         "spelling and has\nHIP_UNSUPPORTED as a fourth item.\n\"\"\"\n\n"
                         "import collections\n");
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i])
            add_python_constant(out, kinds[i]);
    add_python_constant(out, "CONV_DEVICE_FUNC");
    add_python_constant(out, "CONV_INCLUDE");
    for (size_t i = 0; i < DOCUMENTS_COUNT; i++)
        add_python_constant(out, maps_text(documents_rows[i].family));
    add_python_constant(out, "HIP_UNSUPPORTED");
    buffer_add_text(out, "\n\n# Inside pyHIPIFY, its values of these constants are the ones that "
                         "count.\ntry:\n    from pyHIPIFY.constants import *\n"
                         "except ImportError:\n    pass\n\n"
                         "CUDA_RENAMES_MAP = collections.OrderedDict([\n");
    add_python_entries(out, collect_headers(out->arena, target));
    add_python_entries(out, collect_names(out->arena, target));
    buffer_add_text(out, "])\n\nCUDA_TO_HIP_MAPPINGS = [CUDA_RENAMES_MAP]\n");
}

static const char perl_opening[] =
    "#!/usr/bin/env perl\n"
    "# Renames CUDA's names and headers to HIP's. Written by `hipify-c --perl`.\n"
    "#\n"
    "#     perl hipify-perl [-o FILE | -inplace] [-quiet-warnings] [FILE...]\n"
    "#\n"
    "# It reads standard input if no file is given. -inplace keeps the first original as\n"
    "# FILE.prehip. Whole words change everywhere, in comments and strings too. Unlike hipify-c,\n"
    "# it does not adapt calls, or add includes or helper functions.\n"
    "use strict;\n"
    "use warnings;\n"
    "use Getopt::Long;\n\n"
    "# An empty value means that HIP lacks the name.\n";

static const char perl_program[] =
    "my ($output, $inplace, $quiet);\n"
    "GetOptions('o=s' => \\$output, 'inplace' => \\$inplace, 'quiet-warnings' => \\$quiet)\n"
    "    or exit 2;\n"
    "if ($inplace && (defined $output || !@ARGV)) {\n"
    "    warn \"-inplace needs files, and no -o\\n\";\n"
    "    exit 2;\n"
    "}\n\n"
    "sub fail {\n"
    "    warn \"error: $_[0]: $!\\n\";\n"
    "    exit 1;\n"
    "}\n\n"
    "sub read_file {\n"
    "    my ($path) = @_;\n"
    "    my $in = \\*STDIN;\n"
    "    open($in = undef, '<', $path) or fail(\"cannot read $path\") if $path ne '-';\n"
    "    binmode $in;\n"
    "    local $/;\n"
    "    return <$in> // fail(\"cannot read $path\");\n"
    "}\n\n"
    "sub write_file {\n"
    "    my ($path, $text) = @_;\n"
    "    my $out = \\*STDOUT;\n"
    "    open($out = undef, '>', $path) or fail(\"cannot write $path\") if $path ne '-';\n"
    "    binmode $out;\n"
    "    print {$out} $text and close $out or fail(\"cannot write $path\");\n"
    "}\n\n"
    "sub rename_header {\n"
    "    my ($header) = @_;\n"
    "    return $headers{$header} if $headers{$header};\n"
    "    for my $folder (sort { length $b <=> length $a } grep { m{/$} } keys %headers) {\n"
    "        my ($below) = $header =~ /^\\Q$folder\\E(.*)/ or next;\n"
    "        return $headers{$folder} . ($headers{$folder} =~ m{/$} ? $below : '');\n"
    "    }\n"
    "    return $header;\n"
    "}\n\n"
    "sub rename_word {\n"
    "    my ($word, $colons, $place) = @_;\n"
    "    return $names{$word . $colons} if $names{$word . $colons};\n"
    "    warn \"$place: warning: HIP has no '$word'\\n\" if !$quiet && ($names{$word} // 1) eq "
    "'';\n"
    "    return ($names{$word} || $word) . $colons;\n"
    "}\n\n"
    "sub translate {\n"
    "    my ($path, $text) = @_;\n"
    "    my @lines = split /^/, $text;\n"
    "    my $number = 0;\n"
    "    for (@lines) {\n"
    "        $number++;\n"
    "        s/^((?:\\xEF\\xBB\\xBF)?\\s*#\\s*include\\s*[<\"])([^>\"]+)/\"$1\" . "
    "rename_header(\"$2\")/e\n"
    "            or s/(\\w+)((?:::)?)/rename_word($1, $2, \"$path:$number\")/ge;\n"
    "    }\n"
    "    return join '', @lines;\n"
    "}\n\n"
    "my $result = '';\n"
    "for my $path (@ARGV ? @ARGV : '-') {\n"
    "    my $source = read_file($path);\n"
    "    my $translation = translate($path, $source);\n"
    "    if (!$inplace) {\n"
    "        $result .= $translation;\n"
    "    } elsif ($translation ne $source) {\n"
    "        write_file(\"$path.prehip\", $source) if !-e \"$path.prehip\";\n"
    "        write_file($path, $translation);\n"
    "    }\n"
    "}\n"
    "write_file($output // '-', $result) if !$inplace;\n";

static void add_perl_hash(Buffer *out, const char *name, Renames renames) {
    buffer_format(out, "my %%%s = (\n", name);
    for (size_t i = 0; i < renames.count; i++)
        buffer_format(out, "    '%s' => '%s',\n", renames.items[i].from,
                      renames.items[i].to ? renames.items[i].to : "");
    buffer_add_text(out, ");\n\n");
}

void export_perl(Buffer *out, Target target) {
    buffer_add_text(out, perl_opening);
    add_perl_hash(out, "names", collect_names(out->arena, target));
    add_perl_hash(out, "headers", collect_headers(out->arena, target));
    buffer_add_text(out, perl_program);
}
