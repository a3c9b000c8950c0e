#pragma once

#include <sys/mman.h>

#include <cerrno>
#include <memory>
#include <system_error>

namespace chessboard::properties {

inline void require_call(bool worked, const char* what) {
  if (!worked) {
    throw std::system_error(errno, std::generic_category(), what);
  }
}

/// An object that a forked process shares with this one.
template <class Object>
std::shared_ptr<Object> in_shared_memory() {
  // NOLINTNEXTLINE(misc-const-correctness): the object is made in it.
  void* const memory =
      mmap(nullptr, sizeof(Object), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require_call(memory != MAP_FAILED, "cannot share memory");
  return {new (memory) Object(), [](Object* object) { munmap(object, sizeof(Object)); }};
}

}  // namespace chessboard::properties
