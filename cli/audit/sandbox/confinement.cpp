#include "audit/sandbox/confinement.hpp"

#include <seccomp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>
#include <system_error>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {

std::vector<std::string> bubblewrap(const std::vector<std::string>& mounts,
                                    const std::string& writable, const std::string& start_in,
                                    int filter_descriptor) {
  std::vector<std::string> words{"bwrap", "--unshare-all", "--die-with-parent", "--new-session"};
  words.insert(words.end(), mounts.begin(), mounts.end());
  // clang-format off
  words.insert(words.end(), {
      "--cap-drop", "ALL",
      "--dev", "/dev",
      "--proc", "/proc",
      "--bind", writable, writable,
      "--dir", start_in,
      "--remount-ro", "/",
      "--remount-ro", "/dev",
      "--remount-ro", "/proc",
      "--chdir", start_in,
      "--seccomp", std::to_string(filter_descriptor),
      "--"});
  // clang-format on
  return words;
}

Descriptor call_filter() {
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
  for (const int call :
       {SCMP_SYS(io_uring_setup), SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key)}) {
    check(seccomp_rule_add_array(filter.get(), deny, call, 0, nullptr));
  }
  // Runtimes need connected pairs. One of datagrams, which SOCK_RAW is too, can send anywhere.
  for (const scmp_datum_t type : {SOCK_DGRAM, SOCK_RAW}) {
    constexpr scmp_datum_t type_without_flags = 0xF;
    const scmp_arg_cmp condition{1, SCMP_CMP_MASKED_EQ, type_without_flags, type};
    check(seccomp_rule_add_array(filter.get(), deny, SCMP_SYS(socketpair), 1, &condition));
  }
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
  Descriptor file = Descriptor::reading("");
  check(seccomp_export_bpf(filter.get(), file.number()));
  check(lseek(file.number(), 0, SEEK_SET) == 0 ? 0 : -errno);
  return file;
}

std::vector<std::string> environment_for(const View& view, const std::string& writable,
                                         std::string_view command) {
  constexpr std::array finders{"HOME",       "LANG",          "LD_LIBRARY_PATH", "JAVA_HOME",
                               "GOROOT",     "CARGO_HOME",    "RUSTUP_HOME",     "RUSTUP_TOOLCHAIN",
                               "PYENV_ROOT", "PYENV_VERSION", "RBENV_ROOT",      "RBENV_VERSION",
                               "ASDF_DIR",   "ASDF_DATA_DIR", "MISE_DATA_DIR",   "NVM_DIR",
                               "VOLTA_HOME"};
  std::string path = "PATH=";
  for (const std::string& folder : view.program_folders) {
    path += folder + ":";
  }
  std::vector<std::string> variables{path + search_path(), "TMPDIR=" + writable,
                                     "XDG_CACHE_HOME=" + writable};
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    const bool is_named = !is_among(name, {"PATH", "TMPDIR", "XDG_CACHE_HOME"}) &&
                          (contains(command, "$" + name) || contains(command, "${" + name));
    if (is_named || std::ranges::count(finders, name) > 0 ||
        (name.starts_with("ASDF_") && name.ends_with("_VERSION"))) {
      variables.emplace_back(*entry);
    }
  }
  return variables;
}

}  // namespace chessboard::cli
