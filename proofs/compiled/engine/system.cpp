#include "engine/system.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

namespace chessboard::compiled {
namespace {

using Given = std::span<const Word>;

Value allocate(System& system, Given x) {
  return {{system.memory.allocate(x[0], Memory::Kind::heap, 16)}};
}

Value release(System& system, Given x) {
  system.memory.end_life(x[0], Memory::Kind::heap);
  return {};
}

/// Calls `visit` with each length that `length` can be.
template <class Visit>
Value for_each_length(System& system, const Word& length, Visit visit) {
  system.path.fail_if(less(Word(64, 1U << 24U), length.resized(64), false),
                      "handles more than 16 MB at once");
  return system.path.for_each_case(length,
                                   [&](const llvm::APInt& one) { return visit(one.getZExtValue()); });
}

Value move_bytes(System& system, Given x) {
  return for_each_length(system, x[2], [&](std::uint64_t length) {
    system.memory.copy(x[0], x[1], length);
    return Value{};
  });
}

Value copy_bytes(System& system, Given x) {
  const Word distance = magnitude(x[0] - x[1]);
  system.path.fail_if(less(distance, x[2].resized(64), false) - is_zero(distance),
                      "copies between places that overlap");
  return move_bytes(system, x);
}

Value fill_bytes(System& system, Given x) {
  return for_each_length(system, x[2], [&](std::uint64_t length) {
    if (length != 0) {
      const auto bits = static_cast<unsigned>(8 * length);
      system.memory.store(x[0], Word::of(bits, [&](unsigned index) { return x[1][index % 8]; }));
    }
    return Value{};
  });
}

/// The difference of the first two bytes that differ, as the GNU C library gives it.
Value compare_bytes(System& system, Given x) {
  return for_each_length(system, x[2], [&](std::uint64_t length) {
    Word order(9, 0);
    if (length != 0) {
      const Word a = system.load(x[0], length);
      const Word b = system.load(x[1], length);
      for (auto index = static_cast<unsigned>(length); index-- > 0;) {
        const Word difference = a.slice(8 * index, 8).resized(9) - b.slice(8 * index, 8).resized(9);
        order = select(is_zero(difference), order, difference);
      }
    }
    return Value{{order.resized(32, true)}};
  });
}

Value stop(System& system, Given /*x*/) {
  system.path.fail_if(true, "fails a check, as for an overflow or an index out of range");
  return {};
}

Value begin_to_throw(System& system, Given /*x*/) {
  system.path.threw = system.path.threw | system.path.guard;
  system.path.guard = false;
  return {};
}

Value choose_below(System& system, Given x) {
  const Word last = (x[0] - Word(32, 1)).within(system.path.guard);
  unsigned digits = 32;
  while (digits > 0 && last[digits - 1].never()) {
    --digits;
  }
  const Word choice =
      Word::of(32, [&](unsigned index) { return index < digits ? Bit::choice() : false; });
  return {{select(less(last, choice, false), Word(32, 0), choice)}};
}

Value forget(System& system, Given x) {
  system.forgets = static_cast<Forget>(x[0].constant()->getZExtValue());
  return {};
}

Value nothing(System& /*system*/, Given /*x*/) { return {}; }
Value first_argument(System& /*system*/, Given x) { return {{x[0]}}; }

struct Entry {
  std::string_view names;  ///< A name that ends in * stands for all that begin so.
  SystemFunction function;
};

constexpr std::array table{
    Entry{"malloc _Znwm _Znam", allocate},
    Entry{"free _ZdlPv _ZdlPvm _ZdaPv _ZdaPvm", release},
    Entry{"llvm.memmove.*", move_bytes},
    Entry{"llvm.memcpy.*", copy_bytes},
    Entry{"llvm.memset.*", fill_bytes},
    Entry{"memcmp bcmp", compare_bytes},
    Entry{"llvm.lifetime.start.*",
          [](System& system, Given x) { return system.memory.begin_life(x[1]), Value{}; }},
    Entry{"llvm.lifetime.end.*",
          [](System& system, Given x) {
            return system.memory.end_life(x[1], Memory::Kind::stack), Value{};
          }},
    Entry{"llvm.assume",
          [](System& system, Given x) {
            return system.path.fail_if(~x[0][0], "breaks what the compiler assumed"), Value{};
          }},
    Entry{"llvm.trap llvm.ubsantrap abort exit __assert_fail _ZSt21__glibcxx_assert_fail*", stop},
    Entry{"__cxa_allocate_exception _ZSt16__throw_* _ZSt17__throw_* _ZSt19__throw_* "
          "_ZSt20__throw_* _ZSt22__throw_* _ZSt24__throw_* _ZSt25__throw_* _ZSt28__throw_*",
          begin_to_throw},
    // A local static is made once; there is one thread.
    Entry{"__cxa_guard_acquire",
          [](System& system, Given x) {
            return Value{{Word(is_zero(system.memory.load(x[0], 1))).resized(32)}};
          }},
    Entry{"__cxa_guard_release",
          [](System& system, Given x) { return system.memory.store(x[0], Word(8, 1)), Value{}; }},
    // Output, and the setting up of streams, change no answer. Their results are opaque.
    Entry{"printf puts putchar __cxa_atexit _ZNSt8ios_base4InitC1Ev "
          "_ZNSt8ios_base15sync_with_stdioEb _ZNSt9basic_iosIcSt11char_traitsIcEE3tieEPSo "
          "llvm.prefetch.* llvm.stacksave.* llvm.stackrestore.* llvm.invariant.start.* "
          "llvm.experimental.noalias.scope.decl",
          nothing},
    Entry{"_ZNSolsE* _ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_* "
          "_ZStlsIcSt11char_traitsIcESaIcEERSt13basic_ostream*",
          first_argument},
    Entry{"chessboard_prove_choose_below", choose_below},
    Entry{"chessboard_prove_is_opaque",
          [](System& /*system*/, Given x) { return Value{{Word(Bit(x[0][0].is_opaque()))}}; }},
    Entry{"chessboard_prove_is_certain",
          [](System& system, Given x) {
            return Value{{Word(Bit((system.path.guard - x[0][0]).never()))}};
          }},
    Entry{"chessboard_prove_forget", forget},
};

}  // namespace

Word System::load(const Word& address, std::uint64_t size, std::uint64_t alignment) {
  Word word = memory.load(address, size, alignment);
  if (forgets != Forget::guesses || word.constant() != nullptr) {
    return word;
  }
  return Word::of(word.width(), [&](unsigned index) {
    return word[index].hangs_on_guess() ? Bit::opaque() : word[index];
  });
}

SystemFunction system_function(std::string_view name) {
  for (const Entry& entry : table) {
    for (const auto part : std::views::split(entry.names, ' ')) {
      const std::string_view known(part.begin(), part.end());
      if (known.ends_with('*') ? name.starts_with(known.substr(0, known.size() - 1))
                               : name == known) {
        return entry.function;
      }
    }
  }
  return nullptr;
}

}  // namespace chessboard::compiled
