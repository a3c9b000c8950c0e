// The functions of the C library that solutions call and that the engine does not have itself.
// They are weak, so that a solution may have its own.

#include <stddef.h>

__attribute__((weak)) void* calloc(size_t count, size_t size) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) {
    return NULL;
  }
  return __builtin_memset(__builtin_malloc(bytes), 0, bytes);
}

__attribute__((weak)) size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length] != 0) {
    ++length;
  }
  return length;
}

__attribute__((weak)) int strcmp(const char* a, const char* b) {
  for (; *a == *b && *a != 0; ++a, ++b) {
  }
  return (unsigned char)*a - (unsigned char)*b;
}

__attribute__((weak)) char* strcpy(char* to, const char* from) {
  return __builtin_memcpy(to, from, strlen(from) + 1);
}

__attribute__((weak)) void* memchr(const void* bytes, int wanted, size_t length) {
  for (const unsigned char* byte = bytes; length-- > 0; ++byte) {
    if (*byte == (unsigned char)wanted) {
      return (void*)byte;
    }
  }
  return NULL;
}
