// An input frees all that it allocates, so a small quarantine will do, and it stays in the cache.
// ASan walks its whole spare stack after each exception, so that is small too.
// LeakSanitizer needs two frames of each allocation, and is silent with fewer. `./run fuzz` replays
// a finding with whole stacks.
// NOLINTNEXTLINE(bugprone-reserved-identifier,misc-use-internal-linkage): ASan looks for this name.
extern "C" const char* __asan_default_options() {
  return "quarantine_size_mb=4:malloc_context_size=2:max_uar_stack_size_log=16";
}
