#include "audit/sandbox/process.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>
#include <system_error>

#include "properties/core/argv.hpp"

namespace chessboard::cli {
namespace {

int checked(long result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  return static_cast<int>(result);
}

struct Process {
  pid_t id = 0;
  char state = 'S';
  std::uint64_t ticks = 0;
  std::uint64_t resident_pages = 0;
};

/// Every process of the machine, by its parent.
std::multimap<pid_t, Process> all_processes() {
  std::multimap<pid_t, Process> processes;
  const auto close = [](DIR* folder) { closedir(folder); };
  const std::unique_ptr<DIR, decltype(close)> proc(opendir("/proc"), close);
  while (const dirent* entry = proc ? readdir(proc.get()) : nullptr) {
    Process process{.id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10))};
    std::string stat;
    if (process.id == 0 ||
        !getline(std::ifstream("/proc/" + std::to_string(process.id) + "/stat"), stat, '\0')) {
      continue;
    }
    // Field 2 is the name, in brackets, with any characters. Field 3 is the state, 4 the parent,
    // 14 to 17 the processor time of it and of its past children, and 24 the pages.
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    pid_t parent = 0;
    fields >> process.state >> parent;
    for (int field = 5; field < 24; ++field) {
      std::int64_t number = 0;
      fields >> number;
      process.ticks += field >= 14 && field <= 17 ? static_cast<std::uint64_t>(number) : 0;
    }
    fields >> process.resident_pages;
    processes.emplace(parent, process);
  }
  return processes;
}

/// Parents come before their children.
std::vector<Process> descendants(const std::vector<pid_t>& except) {
  std::multimap<pid_t, Process> processes = all_processes();
  std::vector<Process> found{{.id = getpid()}};
  for (std::size_t next = 0; next < found.size(); ++next) {
    while (const auto child = processes.extract(found[next].id)) {
      if (std::ranges::find(except, child.mapped().id) == except.end()) {
        found.push_back(child.mapped());
      }
    }
  }
  found.erase(found.begin());
  return found;
}

[[noreturn]] void become(Launch& launch) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  personality(ADDR_NO_RANDOMIZE);  // Runs repeat better, and ASan starts on every kernel.
  const rlimit no_core{0, 0};
  const rlimit file_size{launch.max_file_bytes, launch.max_file_bytes};
  setrlimit(RLIMIT_CORE, &no_core);
  setrlimit(RLIMIT_FSIZE, &file_size);
  const int count = static_cast<int>(launch.descriptors.size());
  for (int& descriptor : launch.descriptors) {  // Out of each other's way first.
    descriptor = fcntl(descriptor, F_DUPFD, count);
  }
  for (int number = 0; const int descriptor : launch.descriptors) {
    dup2(descriptor, number++);
  }
  closefrom(count);
  if (chdir(launch.folder.c_str()) == 0) {
    execvpe(launch.command[0].c_str(), properties::pointers_to(launch.command).data(),
            properties::pointers_to(launch.environment).data());
  }
  std::perror(launch.command[0].c_str());
  _exit(127);
}

}  // namespace

Descriptor::Descriptor(int number) : number_(checked(number)) {}

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Descriptor Descriptor::reading(std::string_view content) {
  Descriptor file(memfd_create("chessboard", MFD_CLOEXEC));
  while (!content.empty()) {
    const int written = checked(write(file.number(), content.data(), content.size()));
    content.remove_prefix(static_cast<std::size_t>(written));
  }
  checked(lseek(file.number(), 0, SEEK_SET));
  return file;
}

std::pair<Descriptor, Descriptor> Descriptor::pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  checked(fcntl(ends[0], F_SETFL, O_NONBLOCK));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string search_path() {
  const char* const path = std::getenv("PATH");
  return path == nullptr ? "/usr/bin:/bin" : path;
}

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return name;
  }
  std::istringstream folders(search_path());
  for (std::string folder; getline(folders, folder, ':');) {
    if (folder.starts_with('/') && access(folder.append("/" + name).c_str(), X_OK) == 0) {
      return folder;
    }
  }
  return std::nullopt;
}

ProcessTree::ProcessTree(Launch launch) {
  std::signal(SIGCHLD, SIG_DFL);     // Were it ignored, there would be no status to wait for.
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans come to this program, and so stay in view.
  std::ranges::transform(descendants({}), std::back_inserter(others_), &Process::id);
  child_ = checked(fork());
  if (child_ == 0) {
    become(launch);
  }
}

ProcessTree::~ProcessTree() {
  for (auto left = descendants(others_); !left.empty(); left = descendants(others_)) {
    for (const Process& process : left) {
      kill(process.id, SIGKILL);
    }
    for (const Process& process : left) {
      waitpid(process.id, nullptr, 0);
    }
  }
}

std::optional<int> ProcessTree::status() {
  if (int raw = 0; !status_ && waitpid(child_, &raw, WNOHANG) == child_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return status_;
}

ProcessTree::Usage ProcessTree::usage() const {
  Usage usage;
  for (const Process& process : descendants(others_)) {
    ++usage.processes;
    usage.processor_time += std::chrono::duration<double>(process.ticks) / sysconf(_SC_CLK_TCK);
    usage.all_asleep = usage.all_asleep && (process.state == 'S' || process.state == 'Z');
    usage.resident_bytes += process.resident_pages * static_cast<std::uint64_t>(getpagesize());
  }
  return usage;
}

}  // namespace chessboard::cli
