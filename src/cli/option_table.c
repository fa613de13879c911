// Every option, in the order and the groups of the help. docs/options.md, the man page and the
// completions are written from these rows.
#include "cli/options.h"

#define AT(field) offsetof(Options, field)

const Option option_table[] = {
    {.help = "Where the translation goes (standard output by default)"},
    {"o", "FILE", OPTION_TEXT, AT(output),
     "Write the translation of a single input to FILE. With --o-dir, FILE is relative to that "
     "directory."},
    {"o-dir", "DIR", OPTION_TEXT, AT(output_folder),
     "Write the translations to DIR. For an input directory, the other files are copied too. An "
     "output that is up to date is not touched, and a file that you wrote or edited there is saved "
     "as FILE.~1~ before it is replaced."},
    {"base-dir", "DIR", OPTION_TEXT, AT(plan.base),
     "With --o-dir, give each output the path that its input has relative to DIR."},
    {"inplace", NULL, OPTION_SWITCH, AT(in_place),
     "Change the input files themselves. Each original is saved as FILE.prehip, which later runs "
     "never overwrite."},
    {"no-backup", NULL, OPTION_SWITCH, AT(no_backup), "With --inplace, do not save FILE.prehip."},
    {"diff", NULL, OPTION_SWITCH, AT(diff),
     "Change nothing, and print a diff for 'git apply' or 'patch -p1'."},
    {"no-output", NULL, OPTION_SWITCH, AT(no_output),
     "Do not write the translation; only print warnings, statistics or a report."},
    {"rename", NULL, OPTION_SWITCH, AT(plan.rename),
     "Rename .cu files to .hip and .cuh files to .hip.h, and update the includes. If one file "
     "fails, no file is changed."},

    {.help = "Which files are translated"},
    {"exclude", "GLOB", OPTION_LIST, AT(plan.globs),
     "Do not translate the files and directories that match GLOB. May be repeated."},
    {"exclude-dirs", "A,B", OPTION_LIST, AT(excluded_folders),
     "Skip the files that are directly in these directories, but not those in their "
     "subdirectories."},
    {"exclude-files", "A,B", OPTION_LIST, AT(excluded_files),
     "Skip the files with exactly these paths."},
    {"filter", "all|sources|headers|custom", OPTION_CHOICE, AT(plan.filter),
     "Which files in a directory to translate; custom means only .cu files."},
    {"p", "DIR", OPTION_TEXT, AT(database),
     "Read compiler flags from DIR/compile_commands.json. If no input is named, translate the "
     "files that it lists."},
    {"local-headers", NULL, OPTION_SWITCH, AT(local_headers),
     "Also translate the headers that the inputs include in quotes."},
    {"local-headers-recursive", NULL, OPTION_SWITCH, AT(local_headers_recursive),
     "Like --local-headers, but also follow the includes in those headers."},
    {"j", "N", OPTION_COUNT, AT(jobs),
     "Work on N files at a time; by default one for each core. The result is the same for any N."},

    {.help = "What to translate to"},
    {"rocm", "VERSION", OPTION_TEXT, AT(translate.target.rocm),
     "The ROCm release to target, such as 6.4, or 'installed'. The default is " DEFAULT_ROCM
     ", but --port and --toolkit use the installed release if it is newer."},
    {"roc", NULL, OPTION_SWITCH, AT(translate.target.roc),
     "Translate to rocBLAS, rocSPARSE, rocSOLVER and rocRAND where possible, instead of hipBLAS "
     "and the other hip libraries."},
    {"miopen", NULL, OPTION_SWITCH, AT(miopen),
     "Not needed, because cuDNN always becomes MIOpen. When the program is run as hipify-clang, "
     "this turns on --roc."},
    {"warp", "32|native", OPTION_CHOICE, AT(translate.warp),
     "The warp size. With 32, the default, warps keep 32 lanes on every GPU. With native, a warp "
     "is a whole AMD wavefront, which may have 64 lanes, and code that assumes 32 gets a warning."},
    {"hip-kernel-execution-syntax", NULL, OPTION_SWITCH, AT(translate.launch_macro),
     "Rewrite kernel launches as hipLaunchKernelGGL instead of keeping <<< >>>."},
    {"cuda-arch", "ARCH", OPTION_TEXT, AT(cuda_arch),
     "The compute capability that translated code sees, in __CUDA_ARCH__ and in the device "
     "properties. Write it as 800, 8.0 or sm_80. The default is 8.0."},
    {"cuda-version", "VERSION", OPTION_TEXT, AT(cuda_version),
     "The CUDA version that translated code sees, in CUDA_VERSION and similar macros. Write it as "
     "11.8 or 11080. The default is 12.4."},
    {"compat-header", "FILE", OPTION_TEXT, AT(compat_header),
     "Put the helper functions in this one header, instead of at the top of each file that needs "
     "them."},
    {"map", "FILE", OPTION_LIST, AT(maps),
     "Add or override renames. FILE has lines of 'OLD NEW' or 'include OLD NEW', or is in "
     "hipify_torch's JSON format. May be repeated."},

    {.help = "How the source is read"},
    {"I", "DIR", OPTION_FLAG, AT(parser_flags), "Look for the project's headers in DIR."},
    {"D", "NAME[=VALUE]", OPTION_FLAG, AT(parser_flags), "Define a macro, as your build does."},
    {"U", "NAME", OPTION_FLAG, AT(parser_flags), "Undefine a macro, as your build does."},
    {"extra-arg", "FLAG", OPTION_LIST, AT(flags_after), "Add a compiler flag after the others."},
    {"extra-arg-before", "FLAG", OPTION_LIST, AT(flags_before),
     "Add a compiler flag before the others."},
    {"ast", "auto|always|never", OPTION_CHOICE, AT(translate.ast),
     "When to parse the source with libclang. With auto, the default, a file is parsed only if a "
     "name or a type is unclear from its text."},
    {"default-preprocessor", NULL, OPTION_SWITCH, AT(default_preprocessor),
     "Leave inactive #if branches unchanged. By default every branch is translated."},
    {"skip-excluded-preprocessor-conditional-blocks", NULL, OPTION_SWITCH, AT(default_preprocessor),
     "The same as --default-preprocessor."},
    {"amap", NULL, OPTION_SWITCH, AT(amap),
     "Translate every #if branch, even with --default-preprocessor."},

    {.help = "Porting a project"},
    {"port", NULL, OPTION_SWITCH, AT(port),
     "Port a whole project to HIP: its sources, and its CMake files or Makefiles. The helper "
     "functions go in one shared header. If ROCm's headers are installed, hipify-c then parses the "
     "result with clang, fixes the errors that it can, and reports the rest."},
    {"no-check", NULL, OPTION_SWITCH, AT(no_check),
     "With --port, do not parse the result or fix its errors. The output then does not depend on "
     "what is installed."},
    {"build-files", NULL, OPTION_SWITCH, AT(plan.build_files),
     "Also port CMakeLists.txt, *.cmake and Makefiles. --port implies this."},
    {"offload-arch", "GPUS", OPTION_TEXT, AT(offload_arch),
     "The AMD GPUs to build for, such as gfx90a,gfx942. This applies to --port, --build-files, "
     "--toolkit, --exec and --verify."},
    {"verify", NULL, OPTION_SWITCH, AT(verify),
     "Compile each translated source file with a HIP compiler, and exit with status 1 if one does "
     "not build."},
    {"hip-compiler", "FILE", OPTION_TEXT, AT(hip_compiler),
     "The HIP compiler to use. For --verify, the default is hipcc or a recent clang++ on PATH. For "
     "--toolkit and --exec, it must be a clang++, and the default is ROCm's."},
    {"report", "FILE", OPTION_TEXT, AT(report),
     "Write a report of what was translated and what is left to do. The file extension chooses the "
     "format: .html, .json or .sarif."},

    {.help = "Building for both vendors from one tree"},
    {"switch", NULL, OPTION_SWITCH, AT(adds_switch),
     "Print a patch that gives a CMake or Make project a switch to build for AMD GPUs. It changes "
     "no source file. With --inplace, change the build file instead."},
    {"switch-name", "NAME", OPTION_TEXT, AT(switch_name),
     "The name of that switch. The default is USE_HIP, unless the project uses that name."},
    {"make-include", NULL, OPTION_SWITCH, AT(make_include),
     "Prepare the current directory for a build with the switch on, and print the name of the file "
     "that its Makefile includes. The switch runs this."},
    {"installed", NULL, OPTION_SWITCH, AT(installed),
     "The inputs are files that a build for AMD has installed. Translate the headers in place, and "
     "point CMake and pkg-config files at ROCm. CMake's switch does this itself."},

    {.help = "Building an unchanged project"},
    {"toolkit", "DIR", OPTION_TEXT, AT(toolkit),
     "Create DIR as a replacement for the CUDA toolkit. Its nvcc and host compilers translate each "
     "file as they compile it for AMD, so the project is not changed. With --report, report on "
     "what that toolkit has compiled instead."},
    {"exec", NULL, OPTION_SWITCH, AT(exec),
     "Run the build command that follows '--' with a replacement CUDA toolkit. That is the one "
     "named by --toolkit, or else one that hipify-c keeps in your cache directory."},
    {"clangd", "DIR", OPTION_TEXT, AT(clangd),
     "Rewrite DIR/compile_commands.json so that clangd can read the CUDA sources with ROCm's "
     "headers. "
     "With --exec, do so after the command. CMake's switch does this itself."},

    {.help = "Warnings"},
    {"W", "SETTING", OPTION_LIST, AT(warnings),
     "-Wno-NAME hides a warning and -WNAME shows it again. -Werror makes all warnings errors, "
     "-Werror=NAME one, and -Wno-error=NAME exempts one. A file with an error is not written."},
    {"quiet-warnings", NULL, OPTION_SWITCH, AT(messages.quiet), "Print no warnings."},
    {"whitelist", "A,B", OPTION_LIST, AT(whitelist), "Print no warnings about these CUDA names."},
    {"explain", "NAME", OPTION_TEXT, AT(explain),
     "Explain a warning, and what to do about it. NAME is the word in brackets at the end of the "
     "warning."},
    {"color", "auto|always|never", OPTION_CHOICE, AT(colour),
     "When to use color; by default on a terminal, unless NO_COLOR is set."},
    {"v", NULL, OPTION_SWITCH, AT(verbose),
     "Print each file's flags and whether libclang parsed it, and show every occurrence of a "
     "repeated warning."},

    {.help = "Statistics"},
    {"print-stats", NULL, OPTION_SWITCH, AT(print_stats), "Print statistics on standard error."},
    {"examine", NULL, OPTION_SWITCH, AT(examine),
     "Print warnings, statistics and an estimate of what will build for AMD. No translation is "
     "written, whatever the other options say."},
    {"print-stats-csv", NULL, OPTION_SWITCH, AT(print_stats_csv),
     "Write statistics to INPUT.csv, or to sum_stat.csv for several inputs, in the current "
     "directory or the --o-dir."},
    {"o-stats", "FILE", OPTION_TEXT, AT(stats_file), "Write statistics to FILE, as CSV."},

    {.help = "What HIP supports (no input is needed)"},
    {"lookup", "NAME", OPTION_TEXT, AT(lookup),
     "Show what a CUDA name becomes, with both signatures. A HIP name works too."},
    {"md", NULL, OPTION_SWITCH, AT(markdown),
     "Write tables of the CUDA names that HIP supports, as Markdown, in the current directory or "
     "the --o-dir."},
    {"csv", NULL, OPTION_SWITCH, AT(csv), "Like --md, but write CSV."},
    {"doc-format", "full|strict|compact", OPTION_CHOICE, AT(support.format),
     "How much the tables show. The default, full, gives the release in which each name was added, "
     "deprecated, changed or removed; strict only marks deprecated names; compact also omits "
     "unsupported names."},
    {"doc-roc", "skip|separate|joint", OPTION_CHOICE, AT(support.roc),
     "How the tables show rocBLAS and the other roc libraries: not at all (the default), in "
     "separate tables, or next to the HIP names."},
    {"python", NULL, OPTION_SWITCH, AT(python),
     "Write the table of renames as a Python module, cuda_to_hip_mappings.py."},
    {"o-python-map-dir", "DIR", OPTION_TEXT, AT(python_folder),
     "The output directory for --python."},
    {"perl", NULL, OPTION_SWITCH, AT(perl),
     "Write the table of renames as a Perl script named hipify-perl."},
    {"o-hipify-perl-dir", "DIR", OPTION_TEXT, AT(perl_folder), "The output directory for --perl."},
    {"versions", NULL, OPTION_SWITCH, AT(versions),
     "Print the releases of ROCm, CUDA and cuDNN that hipify-c supports."},
    {"version", NULL, OPTION_SWITCH, AT(version), "Print the version of hipify-c."},
    {"help", NULL, OPTION_SWITCH, AT(help), "Print this help."},
    {"h", NULL, OPTION_SWITCH, AT(help), "The same as --help."},
    {"help-list", NULL, OPTION_SWITCH, AT(help), "The same as --help."},

    {.help = "Accepted for compatibility with AMD's hipify tools, and ignored"},
    {"cuda-kernel-execution-syntax", NULL, OPTION_IGNORED, 0, "Launches keep <<< >>> by default."},
    {"experimental", NULL, OPTION_IGNORED, 0, "Every name that the ROCm release has is used."},
    {"cuda-path", "DIR", OPTION_IGNORED, 0, "No CUDA toolkit is read."},
    {"clang-resource-directory", "DIR", OPTION_IGNORED, 0, "None of clang's headers is read."},
    {"cuda-gpu-arch", "ARCH", OPTION_IGNORED, 0, "Nothing is compiled as CUDA; see --cuda-arch."},
    {"temp-dir", "DIR", OPTION_IGNORED, 0, "No working copy is made."},
    {"save-temps", NULL, OPTION_IGNORED, 0, "No working copy is made."},
    {"use-hip-data-types", NULL, OPTION_IGNORED, 0, "cudaDataType becomes hipDataType anyway."},
    {"no-undocumented-features", NULL, OPTION_IGNORED, 0,
     "hipify-clang's casts on the members of half2 are not written."},
    {"no-warnings-on-undocumented-features", NULL, OPTION_IGNORED, 0,
     "There are no such warnings."},
};

const size_t option_count = sizeof option_table / sizeof *option_table;
