#include "audit/sandbox/confinement.hpp"

#include <seccomp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <string_view>
#include <system_error>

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

Descriptor socket_filter() {
  const auto check = [](int result) {
    if (result < 0) {
      throw std::system_error(-result, std::generic_category(), "cannot make the seccomp filter");
    }
  };
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  check(filter ? 0 : -ENOMEM);
  constexpr auto deny = SCMP_ACT_ERRNO(EACCES);
  check(seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, deny));
  check(seccomp_rule_add_array(filter.get(), deny, SCMP_SYS(io_uring_setup), 0, nullptr));
  const auto deny_sockets = [&](scmp_compare relation, scmp_datum_t family) {
    const scmp_arg_cmp condition{0, relation, family, 0};
    check(seccomp_rule_add_array(filter.get(), deny, SCMP_SYS(socket), 1, &condition));
  };
  // AF_INET and AF_INET6 lead into an empty network. A rule may compare an argument only once.
  deny_sockets(SCMP_CMP_GT, AF_INET6);
  for (scmp_datum_t family = 0; family < AF_INET6; ++family) {
    if (family != AF_INET) {
      deny_sockets(SCMP_CMP_EQ, family);
    }
  }
  Descriptor file = Descriptor::holding("");
  check(seccomp_export_bpf(filter.get(), file.number()));
  check(lseek(file.number(), 0, SEEK_SET) == 0 ? 0 : -errno);
  return file;
}

std::vector<std::string> environment_for(const std::string& writable, bool keep_all) {
  constexpr std::array<std::string_view, 12> finders{
      "PATH=", "HOME=", "LD_LIBRARY_PATH=", "JAVA_HOME=", "PYENV_",      "ASDF_",
      "MISE_", "NVM_",  "VOLTA_",           "RUSTUP_",    "CARGO_HOME=", "GOROOT="};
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
