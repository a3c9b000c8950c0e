// The C++ library for WebAssembly cannot unwind. So a throw hands its message to the page, which
// ends the call, and each call gets a new instance of the library.

#include <cstddef>
#include <cstdlib>
#include <exception>

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

[[noreturn]] void page_refuse(const char* message);

void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

[[noreturn]] void __cxa_throw(void* thrown, void* /*type*/, void (* /*destructor*/)(void*)) {
  page_refuse(static_cast<const std::exception*>(thrown)->what());
}
}
// NOLINTEND(bugprone-reserved-identifier)
