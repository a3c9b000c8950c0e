// chessboard-prove-host. See protocol.hpp. Once it has greeted, it calls nothing that would change
// the memory of the C library.

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "host/protocol.hpp"
#include "host/runtime.hpp"

namespace chessboard::compiled::host {
namespace {

using Entry = std::int64_t (*)(std::size_t, std::size_t, const std::uint8_t*);

[[noreturn]] void make_calls(Entry entry, const Order& order, const std::uint8_t* next,
                             Ending& ending, std::int64_t* answers) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  close(channel);
  const auto microseconds = static_cast<long>(order.seconds * 1e6) + 1;
  for (; ending.answers < order.number; ++ending.answers) {
    CallHead head{};
    std::memmove(&head, next, sizeof head);
    const itimerval limit{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    alarm(static_cast<unsigned>(10 * order.seconds) + 10);  // It may sleep.
    answers[ending.answers] = entry(head.rows, head.columns, next + sizeof head);
    next += sizeof head + head.size;
  }
  _exit(0);
}

bool call_natively(Entry entry, const Order& order) {
  const std::size_t reply_size = sizeof(Ending) + (order.number * sizeof(std::int64_t));
  void* const shared = mmap(nullptr, reply_size + order.size, PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  std::uint8_t* const calls = static_cast<std::uint8_t*>(shared) + reply_size;
  if (shared == MAP_FAILED || !receive(channel, calls, order.size)) {
    return false;
  }
  auto* const ending = static_cast<Ending*>(shared);
  const pid_t child = fork();
  if (child == 0) {
    make_calls(entry, order, calls, *ending, reinterpret_cast<std::int64_t*>(ending + 1));
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) != child) {
    return false;
  }
  ending->status = status;
  return transmit(channel, shared, reply_size) && munmap(shared, reply_size + order.size) == 0;
}

/// Null if it cannot be loaded.
Entry load(const char* library, const char* entry) {
  // What is printed then leaves nothing behind in a buffer, which would make each call a new case.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  void* const loaded = dlopen(library, RTLD_NOW | RTLD_GLOBAL);
  return loaded == nullptr ? nullptr : reinterpret_cast<Entry>(dlsym(loaded, entry));
}

bool greet(Entry entry, std::span<char*> names) {
  Greeting greeting{};
  std::array<void*, 100> symbols{};
  if (entry == nullptr || names.size() > symbols.size()) {
    std::snprintf(greeting.error.data(), greeting.error.size(), "%s",
                  entry == nullptr ? dlerror() : "too many symbols");
    transmit(channel, &greeting, sizeof greeting);
    return false;
  }
  std::ranges::transform(names, symbols.begin(),
                         [](const char* name) { return dlsym(RTLD_DEFAULT, name); });
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const Heap loaded = close_heap();
  greeting = {{},
              reinterpret_cast<std::uint64_t>(entry),
              reinterpret_cast<std::uint64_t>(__builtin_thread_pointer()),
              std::min<std::uint64_t>(stack.rlim_cur, 1U << 30U),
              has_marks() ? 1U : 0U,
              loaded.begin,
              loaded.end,
              loaded.blocks.size()};
  return transmit(channel, &greeting, sizeof greeting) &&
         transmit(channel, static_cast<const void*>(symbols.data()),
                  names.size() * sizeof(void*)) &&
         transmit(channel, loaded.blocks.data(), loaded.blocks.size_bytes());
}

void serve(std::span<char*> arguments) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  const Entry entry = load(arguments[1], arguments[2]);
  bool goes_on = greet(entry, arguments.subspan(3));
  for (Order order{}; goes_on && receive(channel, &order, sizeof order);) {
    goes_on = order.kind == Order::Kind::call
                  ? call_natively(entry, order)
                  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is asked for by its address.
                  : transmit(channel, reinterpret_cast<const void*>(order.number), order.size);
  }
}

}  // namespace
}  // namespace chessboard::compiled::host

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("This program is started by chessboard-prove.\n", stderr);
    return 2;
  }
  chessboard::compiled::host::serve({argv, static_cast<std::size_t>(argc)});
  _exit(0);
}
