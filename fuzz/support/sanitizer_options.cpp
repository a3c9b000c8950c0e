// An input frees all that it allocates, so a small quarantine will do, and it stays in the cache.
// ASan walks its whole spare stack after each exception, so that is small too.
// `./run fuzz` replays a finding with the stacks of allocations turned back on.
// NOLINTNEXTLINE(bugprone-reserved-identifier,misc-use-internal-linkage): ASan looks for this name.
extern "C" const char* __asan_default_options() {
  return "quarantine_size_mb=4:malloc_context_size=0:max_uar_stack_size_log=16";
}
