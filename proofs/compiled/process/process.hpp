#pragma once

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/image.hpp"

namespace chessboard::compiled {

/// The arguments of one call of an entry.
struct Arguments {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<std::uint8_t> bytes{};
};

/// What the processor made of some calls, one after another in a new process.
struct NativeRun {
  std::vector<std::int64_t> answers;
  /// If there are too few, what the next call did, as in "is ended by a signal".
  std::string ending;
};

/// A shared object that host/ has loaded. Throws std::runtime_error if that fails.
class Process {
 public:
  Process(const std::string& library, const std::string& entry);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] const Image& image() const { return image_; }
  [[nodiscard]] Address entry() const { return entry_; }
  [[nodiscard]] pid_t id() const { return host_.id; }
  /// Each call may take so many seconds of processor time.
  [[nodiscard]] NativeRun call(std::span<const Arguments> calls, double seconds) const;

 private:
  struct Host {
    Host(const std::string& library, const std::string& entry,
         const std::vector<std::string>& symbols);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    void transmit(const void* data, std::size_t size) const;
    void receive(void* data, std::size_t size) const;

    std::string name;
    int channel = -1;
    pid_t id = -1;
  };

  void read_regions();
  std::span<const std::uint8_t> bytes_from(Address address);

  Host host_;
  Address entry_ = 0;
  Image image_;
  std::unordered_map<Address, std::array<std::uint8_t, Image::page_size>> pages_;
};

}  // namespace chessboard::compiled
