#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>

namespace chessboard::compiled {

/// A base for what `Shared` points to. The engine copies such pointers all the time, and has one
/// thread, so they are half the size of std::shared_ptr and are not atomic.
template <class Derived>
class Counted {
 public:
  [[nodiscard]] bool has_one_owner() const { return owners_ == 1; }

  friend void intrusive_ptr_add_ref(const Counted* object) { ++object->owners_; }
  friend void intrusive_ptr_release(const Counted* object) {
    if (--object->owners_ == 0) {
      object->destroy();
    }
  }

 private:
  friend Derived;
  Counted() = default;
  Counted(const Counted& /*other*/) {}
  [[gnu::noinline]] void destroy() const { delete static_cast<const Derived*>(this); }

  mutable unsigned owners_ = 0;
};

template <class Object>
using Shared = boost::intrusive_ptr<Object>;

/// The object, after it has been made or copied if need be, so that no one else sees it change.
template <class Object>
Object& own(Shared<Object>& pointer) {
  if (!pointer || !pointer->has_one_owner()) {
    pointer = pointer ? new Object(*pointer) : new Object();
  }
  return *pointer;
}

}  // namespace chessboard::compiled
