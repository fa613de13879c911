// The library writes the texts; this sends them where AMD's tools do.
#include "cli/queries.h"

#include "base/paths.h"
#include "catalog/export.h"
#include "catalog/lookup.h"
#include "cli/console.h"
#include "cli/help.h"

bool queries_asked(const Options *options) {
    return options->help || options->version || options->versions || options->explain ||
           options->lookup || options->markdown || options->csv || options->python || options->perl;
}

static bool save(Arena *arena, const char *folder, const char *name, const Buffer *text) {
    return (!folder || host_make_folder(&console, arena, folder, 0777)) &&
           host_write_unnamed(&console, arena, paths_join(arena, folder ? folder : ".", name),
                              (Span){text->data, text->length});
}

static bool save_documents(Arena *arena, const Options *options, DocumentSyntax syntax) {
    DocumentOptions settings = options->support;
    settings.syntax = syntax;
    Documents documents = documents_write(arena, settings);
    for (size_t i = 0; i < documents.count; i++)
        if (!save(arena, options->output_folder, documents.items[i].name, &documents.items[i].text))
            return false;
    return true;
}

static bool save_export(Arena *arena, const Options *options, const char *folder, const char *name,
                        void (*export)(Buffer *, Target)) {
    Buffer text = {.arena = arena};
    export(&text, options->translate.target);
    return save(arena, folder ? folder : options->output_folder, name, &text);
}

int queries_answer(Arena *arena, const Options *options, const char **refusal) {
    Buffer out = {.arena = arena}, err = {.arena = arena};
    bool as_perl = options->persona == AS_HIPIFY_PERL, good = true;
    if (options->help)
        help_write(as_perl ? &err : &out);
    if (options->version && as_perl)
        buffer_add_text(&err, "HIP version " DEFAULT_ROCM ".0\n");
    else if (options->version)
        buffer_add_text(&out, "hipify-c " HIPIFY_VERSION "\n");
    if (options->versions)
        buffer_add_text(&err,
                        "\n[HIPIFY] Supports ROCm HIP from " OLDEST_ROCM " up to " NEWEST_ROCM
                        "\n[HIPIFY] Supports CUDA Toolkit from " OLDEST_CUDA " up to " NEWEST_CUDA
                        "\n[HIPIFY] Supports cuDNN from " OLDEST_CUDNN " up to " NEWEST_CUDNN "\n");
    if (options->explain && (*refusal = help_explain(&out, options->explain)))
        return STATUS_USAGE;
    if (options->lookup) {
        Buffer answer = {.arena = arena};
        good = lookup_write(&answer, options->lookup, options->translate.target);
        buffer_add(good ? &out : &err, answer.data, answer.length);
    }
    console.message((Span){err.data, err.length});
    good &= console.output((Span){out.data, out.length});
    if (options->markdown)
        good &= save_documents(arena, options, DOCUMENT_MARKDOWN);
    if (options->csv)
        good &= save_documents(arena, options, DOCUMENT_CSV);
    if (options->python)
        good &=
            save_export(arena, options, options->python_folder, EXPORT_PYTHON_NAME, export_python);
    if (options->perl)
        good &= save_export(arena, options, options->perl_folder, EXPORT_PERL_NAME, export_perl);
    return good ? STATUS_OK : STATUS_FAILED;
}
