// Taking the address of v[v.size()] is common and harmless. So a vector of numbers lets that index
// through its assertion, and leaves it to the sanitizer to refuse a read or a write there.
#if __has_include(<debug/assertions.h>)
#include <bits/c++config.h>
#include <debug/assertions.h>
#include <array>
#pragma push_macro("__glibcxx_requires_subscript")
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
  __glibcxx_assert(index < this->size() + std::is_scalar<value_type>::value)
#include <vector>
#pragma pop_macro("__glibcxx_requires_subscript")
#endif

// libstdc++'s assertions check the index of every vector but this one.
#if defined(__GLIBCXX__) && _GLIBCXX_RELEASE < 15
template <>
inline _GLIBCXX20_CONSTEXPR std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
  __glibcxx_assert(index < size());
  return begin()[index];
}

template <>
inline _GLIBCXX20_CONSTEXPR bool std::vector<bool>::operator[](size_type index) const {
  __glibcxx_assert(index < size());
  return begin()[index];
}
#endif
