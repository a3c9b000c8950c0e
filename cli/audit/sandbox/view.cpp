#include "audit/sandbox/view.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>

#include "audit/sandbox/process.hpp"
#include "audit/sandbox/sandbox.hpp"
#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

constexpr int max_links = 40;

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// The entries of a folder whose names pass the test.
template <class Test>
void add_entries(std::vector<std::string>& paths, const fs::path& folder, Test test) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (test(entry.path().filename().string())) {
      paths.push_back(entry.path());
    }
  }
}

/// Programs and libraries. Of /etc, which holds secrets too, only what runtimes read.
std::vector<std::string> system_paths() {
  std::vector<std::string> paths{"/nix/store", "/gnu/store", "/etc/ssl/openssl.cnf"};
  const auto holds_programs = [](const std::string& name) {
    return is_among(name,
                    {"bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"}) ||
           name.ends_with("-linux-gnu");
  };
  for (const char* folder : {"/", "/usr", "/usr/local"}) {
    add_entries(paths, folder, [&](const std::string& name) {
      return holds_programs(name) && (name != "share" || folder != std::string_view("/"));
    });
  }
  add_entries(paths, "/etc", [](const std::string& name) {
    constexpr std::array starts{"alternatives", "ld.so.", "java",
                                "mono",         "python", "crypto-policies"};
    return is_among(name, {"passwd", "group", "nsswitch.conf", "localtime"}) ||
           std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
  });
  return paths;
}

/// Whether the folder holds the user's own files, whatever is installed in it.
bool is_personal(const fs::path& folder) {
  const char* const home = std::getenv("HOME");
  std::error_code error;
  return home != nullptr && is_within(fs::weakly_canonical(home, error) / ".local",
                                      fs::weakly_canonical(folder, error));
}

/// Never the whole of it: ~/.cargo, for one, also holds credentials.
void add_prefix(std::vector<std::string>& paths, const fs::path& prefix) {
  const bool personal = is_personal(prefix);
  add_entries(paths, prefix, [&](const std::string& name) {
    return is_among(name, {"lib", "lib64", "libexec", "include"}) ||
           (!personal && (is_among(name, {"bin", "share", "conf", "release", "pyvenv.cfg", "shims",
                                          "version", "versions", "installs", "plugins"}) ||
                          name.ends_with("-linux-gnu")));
  });
  paths.push_back(prefix / "etc/mono");
}

/// The paths that the program prints. It runs outside the sandbox, but before any stranger's code.
const std::vector<std::string>& located(const std::string& program,
                                        const std::vector<std::string>& arguments) {
  static std::map<std::string, std::vector<std::string>> known;
  const auto [place, is_new] = known.try_emplace(program);
  if (is_new) {
    Job job{.command = arguments, .first_limit = Seconds{60}};
    job.command.insert(job.command.begin(), program);
    const Ending ending = Sandbox(false).run(job);
    for (std::string_view line : lines_of(ending.errors)) {
      constexpr std::string_view javas_label = "    java.home = ";
      line.remove_prefix(line.starts_with(javas_label) ? javas_label.size() : 0);
      if (line.starts_with('/') && ending.succeeded()) {
        place->second.emplace_back(line);
      }
    }
  }
  return place->second;
}

fs::path target_of(const fs::path& link) {
  std::error_code error;
  return (fs::canonical(link.parent_path(), error) / fs::read_symlink(link, error))
      .lexically_normal();
}

}  // namespace

void View::add_installation(const std::string& program, const std::vector<std::string>& locate) {
  const std::optional<std::string> found = find_program(program);
  if (!found) {
    return;
  }
  std::error_code error;
  fs::path file = fs::absolute(*found).lexically_normal();
  if (!locate.empty() && !located(*found, locate).empty()) {
    const std::vector<std::string>& printed = located(*found, locate);
    file = fs::is_directory(printed[0], error) ? printed[0] / fs::path("bin") / file.filename()
                                               : fs::path(printed[0]);
    paths.insert(paths.end(), printed.begin() + 1, printed.end());
    if (file.parent_path() != "/usr/bin") {
      program_folders.push_back(file.parent_path());
    }
  }
  paths.push_back(file);
  // A link may stand anywhere. Only an environment's own link says that its folder is needed.
  for (const fs::path& path : {fs::path(*found), file}) {
    const fs::path prefix = path.parent_path().parent_path();
    if (fs::exists(prefix / "pyvenv.cfg", error) || fs::exists(prefix / "conda-meta", error)) {
      add_prefix(paths, prefix);
    }
  }
  for (int links = 0; links < max_links && fs::is_symlink(file, error); ++links) {
    file = target_of(file);
  }
  for (const fs::path& path : {file, fs::canonical(file, error)}) {
    if (is_among(path.parent_path().filename().string(), {"bin", "shims", "libexec"})) {
      add_prefix(paths, path.parent_path().parent_path());
    }
  }
}

std::vector<std::string> mounts_for(const View& view) {
  static const std::vector<std::string> system = system_paths();
  std::vector<std::string> wanted = view.paths;
  wanted.insert(wanted.end(), system.begin(), system.end());
  // In this order a folder comes just before all that is in it.
  std::set<fs::path> paths;
  std::error_code error;
  while (!wanted.empty()) {
    const fs::path path = std::move(wanted.back());
    wanted.pop_back();
    if (fs::exists(path, error) && !is_personal(path) && paths.insert(path).second &&
        fs::is_symlink(path, error)) {
      wanted.push_back(target_of(path));
    }
  }
  std::vector<std::string> options;
  for (fs::path last = "none"; const fs::path& path : paths) {
    if (!is_within(path, last)) {
      const bool is_link = fs::is_symlink(path, error);
      options.insert(options.end(),
                     {is_link ? "--symlink" : "--ro-bind", is_link ? target_of(path) : path, path});
      last = path;
    }
  }
  return options;
}

}  // namespace chessboard::cli
