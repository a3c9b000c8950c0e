// libstdc++'s assertions check the index of every vector but this one.
#include <vector>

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
