// An input frees all that it allocates, so a small quarantine will do, and it stays in the cache.
// `./run fuzz` replays a finding with the stacks of allocations turned back on.
// NOLINTNEXTLINE(bugprone-reserved-identifier,misc-use-internal-linkage): ASan looks for this name.
extern "C" const char* __asan_default_options() {
  return "quarantine_size_mb=4:malloc_context_size=0";
}
