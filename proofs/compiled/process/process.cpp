#include "process/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include "engine/program.hpp"
#include "host/protocol.hpp"
#include "properties/core/argv.hpp"

namespace chessboard::compiled {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> host_environment() {
  // Symbols are bound at once, and the C library keeps to functions on strings that VEX can follow.
  std::vector<std::string> variables{
      "LD_BIND_NOW=1", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW,-RTM,-SSE4_2"};
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("GLIBC_TUNABLES=")) {
      variables.emplace_back(*entry);
    }
  }
  return variables;
}

std::string describe(int status) {
  if (!WIFSIGNALED(status)) {
    return "exits";
  }
  const int signal = WTERMSIG(status);
  return signal == SIGPROF || signal == SIGALRM
             ? "runs past the time limit"
             : std::string("is ended by a signal (") + strsignal(signal) + ")";
}

}  // namespace

Process::Host::Host(const std::string& library, const std::string& entry,
                    const std::vector<std::string>& symbols)
    : name(library) {
  std::vector<std::string> command{
      fs::read_symlink("/proc/self/exe").replace_filename("chessboard-prove-host"),
      fs::absolute(library), entry};
  command.insert(command.end(), symbols.begin(), symbols.end());
  std::vector<std::string> environment = host_environment();
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pair of sockets");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], host::channel);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
  }
  const int error = posix_spawn(&id, command[0].c_str(), &actions, nullptr,
                                properties::pointers_to(command).data(),
                                properties::pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  channel = ends[0];
  if (error != 0) {
    close(channel);
    throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  }
}

Process::Host::~Host() {
  close(channel);
  kill(id, SIGKILL);
  waitpid(id, nullptr, 0);
}

void Process::Host::transmit(const void* data, std::size_t size) const {
  if (!host::transmit(channel, data, size)) {
    throw std::runtime_error(name + " has ended the process that loads it");
  }
}

void Process::Host::receive(void* data, std::size_t size) const {
  if (!host::receive(channel, data, size)) {
    throw std::runtime_error(
        name + " has ended the process that loads it. It may not link a sanitizer's library");
  }
}

Process::Process(const std::string& library, const std::string& entry)
    : host_(library, entry, Program::symbol_names()) {
  host::Greeting greeting{};
  host_.receive(&greeting, sizeof greeting);
  greeting.error.back() = '\0';
  if (greeting.error[0] != '\0') {
    throw std::runtime_error(greeting.error.data());
  }
  for (const std::string& name : Program::symbol_names()) {
    Address address = 0;
    host_.receive(&address, sizeof address);
    if (address != 0) {
      image_.symbols.emplace(name, address);
    }
  }
  image_.blocks.resize(greeting.blocks);
  host_.receive(image_.blocks.data(), std::span(image_.blocks).size_bytes());
  if (std::distance(fs::directory_iterator("/proc/" + std::to_string(id()) + "/task"), {}) != 1) {
    throw std::runtime_error(library + " starts a thread as it is loaded");
  }
  entry_ = greeting.entry;
  image_.thread_pointer = greeting.thread_pointer;
  image_.stack_size = greeting.stack_size;
  image_.has_marks = greeting.has_marks != 0;
  image_.bytes_from = [this](Address address) { return bytes_from(address); };
  image_.regions.push_back({.begin = greeting.heap_begin,
                            .end = greeting.heap_end,
                            .is_writable = true,
                            .is_heap = true});
  read_regions();
}

void Process::read_regions() {
  std::ifstream maps("/proc/" + std::to_string(id()) + "/maps");
  for (std::string line; std::getline(maps, line);) {
    std::istringstream fields(line);
    Image::Region region;
    char dash = 0;
    std::string access;
    fields >> std::hex >> region.begin >> dash >> region.end >> access;
    region.is_writable = access.at(1) == 'w';
    region.is_code = access.at(2) == 'x';
    region.is_volatile =
        line.find(" [vvar") != std::string::npos || (access.at(3) == 's' && region.is_writable);
    region.is_c_library = line.ends_with("/libc.so.6");
    if (access.at(0) == 'r') {
      image_.regions.push_back(region);
    }
  }
}

std::span<const std::uint8_t> Process::bytes_from(Address address) {
  const std::size_t offset = address % Image::page_size;
  const auto [entry, is_new] = pages_.try_emplace(address - offset);
  if (is_new) {
    const host::Order order{host::Order::Kind::read, address - offset, Image::page_size, 0};
    host_.transmit(&order, sizeof order);
    host_.receive(entry->second.data(), Image::page_size);
  }
  return std::span(entry->second).subspan(offset);
}

NativeRun Process::call(std::span<const Arguments> calls, double seconds) const {
  std::string all;
  for (const auto& [rows, columns, bytes] : calls) {
    const host::CallHead head{rows, columns, bytes.size()};
    all.append(reinterpret_cast<const char*>(&head), sizeof head)
        .append(bytes.begin(), bytes.end());
  }
  const host::Order order{host::Order::Kind::call, calls.size(), all.size(), seconds};
  host_.transmit(&order, sizeof order);
  host_.transmit(all.data(), all.size());
  host::Ending ending{};
  NativeRun run{std::vector<std::int64_t>(calls.size()), ""};
  host_.receive(&ending, sizeof ending);
  host_.receive(run.answers.data(), std::span(run.answers).size_bytes());
  if (ending.answers < calls.size()) {
    run.answers.resize(ending.answers);
    run.ending = describe(static_cast<int>(ending.status));
  }
  return run;
}

}  // namespace chessboard::compiled
