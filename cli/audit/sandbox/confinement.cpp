#include "audit/sandbox/confinement.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessboard::cli {

std::vector<std::string> bubblewrap(const std::string& writable, const std::string& start_in,
                                    int filter_descriptor) {
  // All files stay readable, since a runtime may be anywhere.
  // clang-format off
  return {"bwrap", "--unshare-all", "--die-with-parent", "--new-session",
          "--cap-drop", "ALL",
          "--ro-bind", "/", "/",
          "--dev", "/dev",
          "--proc", "/proc",
          "--bind", writable, writable,
          "--remount-ro", "/dev",
          "--remount-ro", "/proc",
          "--chdir", start_in,
          "--seccomp", std::to_string(filter_descriptor),
          "--"};
  // clang-format on
}

std::string socket_filter() {
  const auto load = [](std::size_t offset) {
    return sock_filter{BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
  };
  const auto skip = [](std::uint32_t value, std::uint8_t if_equal, std::uint8_t if_not) {
    return sock_filter{BPF_JMP | BPF_JEQ | BPF_K, if_equal, if_not, value};
  };
  const std::array program{
#if defined(__x86_64__)
      // The 32-bit calls have other numbers.
      load(offsetof(seccomp_data, arch)),
      skip(AUDIT_ARCH_X86_64, 0, 7),
#endif
      load(offsetof(seccomp_data, nr)),
      skip(SYS_io_uring_setup, 5, 0),
      skip(SYS_socket, 0, 3),
      load(offsetof(seccomp_data, args)),
      skip(AF_INET, 1, 0),  // These two lead into an empty network.
      skip(AF_INET6, 0, 1),
      sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
      sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES},
  };
  return {reinterpret_cast<const char*>(program.data()), sizeof program};
}

std::vector<std::string> environment_for(const std::string& writable, bool keep_all) {
  constexpr std::array<std::string_view, 9> finders{
      "PATH=", "HOME=", "LD_LIBRARY_PATH=", "JAVA_HOME=", "PYENV_", "ASDF_", "MISE_",
      "NVM_",  "VOLTA_"};
  std::vector<std::string> variables{"TMPDIR=" + writable, "XDG_CACHE_HOME=" + writable};
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const auto is = [&](std::string_view start) { return variable.starts_with(start); };
    if (keep_all ? !is("TMPDIR=") && !is("XDG_CACHE_HOME=") : std::ranges::any_of(finders, is)) {
      variables.emplace_back(variable);
    }
  }
  return variables;
}

}  // namespace chessboard::cli
