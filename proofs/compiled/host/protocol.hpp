#pragma once

// The code to be proved is loaded by a small program of its own, the *host*, which then stands
// still. So its memory is the same whenever the engine reads it, and it cannot harm the prover.
//
//   chessboard-prove-host LIBRARY ENTRY SYMBOL...
//
// The host sends a Greeting, the address of each symbol (0 if there is none), and the blocks that
// are allocated, each as an address and a size. Then it answers one Order after another.

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>

namespace chessboard::compiled::host {

inline constexpr int channel = 99;

struct Greeting {
  /// If it is not empty, nothing follows.
  std::array<char, 1000> error;
  std::uint64_t entry;
  std::uint64_t thread_pointer;
  std::uint64_t stack_size;
  std::uint64_t has_marks;
  std::uint64_t heap_begin;
  std::uint64_t heap_end;
  std::uint64_t blocks;
};

struct Order {
  enum class Kind : std::uint8_t {
    read,  ///< Send `size` bytes from the address `number`.
    call,  ///< Make the `number` calls that follow in `size` bytes, in a new process. Send an
           ///< Ending, and each answer.
  };
  Kind kind;
  std::uint64_t number;
  std::uint64_t size;
  /// For each call.
  double seconds;
};

/// Its bytes follow.
struct CallHead {
  std::uint64_t rows;
  std::uint64_t columns;
  std::uint64_t size;
};

struct Ending {
  std::uint64_t answers;
  /// As `waitpid` gives it.
  std::int64_t status;
};

/// `transfer` is `read` or the like. False if the other side has gone.
template <class Byte, class Transfer>
bool transfer_all(Transfer transfer, Byte* bytes, std::size_t size) {
  while (size > 0) {
    const ssize_t done = transfer(bytes, size);
    if (done == 0 || (done < 0 && errno != EINTR)) {
      return false;
    }
    bytes += done < 0 ? 0 : done;
    size -= done < 0 ? 0 : static_cast<std::size_t>(done);
  }
  return true;
}

inline bool receive(int from, void* data, std::size_t size) {
  return transfer_all([&](char* part, std::size_t left) { return read(from, part, left); },
                      static_cast<char*>(data), size);
}

inline bool transmit(int to, const void* data, std::size_t size) {
  return transfer_all(
      [&](const char* part, std::size_t left) { return send(to, part, left, MSG_NOSIGNAL); },
      static_cast<const char*>(data), size);
}

}  // namespace chessboard::compiled::host
