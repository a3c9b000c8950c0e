#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessboard::cli {

/// An open file, which no child inherits unasked.
class Descriptor {
 public:
  /// Takes the result of a call such as open(2); throws std::system_error if that failed.
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor();

  /// A file without a name, to be read from its start.
  static Descriptor reading(std::string_view content);
  /// The end to read and the end to write.
  static std::pair<Descriptor, Descriptor> pipe();

  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

/// PATH, or the usual one.
std::string search_path();
/// Where PATH has the program. A name with a slash stands for itself.
std::optional<std::string> find_program(const std::string& name);

struct Launch {
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::string folder;
  /// What the child gets as its descriptors 0, 1, 2 and on.
  std::vector<int> descriptors;
  std::uint64_t max_file_bytes = 0;
};

/// A child process with all that it starts, also what leaves its session or outlives its parent.
/// The destructor ends them all. Only one may exist at a time.
class ProcessTree {
 public:
  struct Usage {
    std::size_t processes = 0;
    std::uint64_t resident_bytes = 0;
    std::chrono::duration<double> processor_time{};
    /// None runs, waits for a processor or has been stopped.
    bool all_asleep = true;
  };

  explicit ProcessTree(Launch launch);
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree();

  /// Once the child has ended: its exit status, or 128 plus the signal.
  std::optional<int> status();
  [[nodiscard]] Usage usage() const;

 private:
  /// Children that this program had already, such as the `tee` of a shell's `>(tee log)`.
  std::vector<pid_t> others_;
  pid_t child_ = -1;
  std::optional<int> status_;
};

}  // namespace chessboard::cli
