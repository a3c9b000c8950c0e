#include "engine/stand_ins.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>

#include <bit>
#include <iterator>
#include <sstream>

#include "engine/arithmetic.hpp"

namespace chessboard::compiled {
namespace {

/// Calls `visit` with each combination of values that these words can have.
template <class Visit, class... Words>
Word for_each(Path& path, Visit visit, const Word& first, const Words&... others) {
  return path.for_each_case(first, 64, [&](std::uint64_t value) {
    if constexpr (sizeof...(others) == 0) {
      return visit(value);
    } else {
      return for_each(path, [&](auto... rest) { return visit(value, rest...); }, others...);
    }
  });
}

// ---- The allocator, which never fails ----

Address allocate(Call& call, const Word& size) {
  call.path.stop_if(less(number(1U << 30U), size), Stop::Kind::unknown,
                    "asks for more than 1 GiB at once");
  return call.memory.allocate(
      size.with_each_bit([&](const Bit& bit) { return Bit(call.path.decided(bit)); }));
}

void release(Call& call, const Word& pointer) {
  call.path.for_each_case(pointer, [&](Address begin) {
    if (begin != 0) {
      call.memory.release(call.path, begin);
    }
  });
}

Word allocate_zeros(Call& call) {
  const auto [size, excess] = full_product(call.arguments[0], call.arguments[1], false);
  const Address begin = allocate(call, select(is_zero(excess), size, ~number(0)));
  call.path.for_each_case(call.memory.size_of_object(call.path, begin), [&](std::uint64_t bytes) {
    call.memory.fill(call.path, begin, Word(8, 0), bytes);
  });
  return number(begin);
}

Word reallocate(Call& call) {
  const auto& [old, size, unused, unused_too] = call.arguments;
  call.path.stop_if(is_zero(size), Stop::Kind::unknown,
                    "calls `realloc` with a size of 0, which the prover does not model");
  const Address begin = allocate(call, size);
  const Word new_size = call.memory.size_of_object(call.path, begin);
  call.path.for_each_case(old, [&](Address from) {
    if (from != 0) {
      const Word old_size = call.memory.size_of_object(call.path, from);
      call.path.for_each_case(
          select(less(old_size, new_size), old_size, new_size),
          [&](std::uint64_t bytes) { call.memory.copy(call.path, begin, from, bytes); });
      call.memory.release(call.path, from);
    }
  });
  return number(begin);
}

/// With _GLIBCXX_SANITIZE_VECTOR, a vector says where its elements end.
Word limit_vector(Call& call) {
  call.path.for_each_case(call.arguments[0], [&](Address begin) {
    call.memory.limit_object(call.path, begin,
                             call.arguments[3].within(call.path.guard) - number(begin));
  });
  return {};
}

// ---- Copies ----

Word move_bytes(Call& call) {
  const auto move = [&](std::uint64_t size, Address to, Address from) {
    call.memory.copy(call.path, to, from, size);
    return Word();
  };
  for_each(call.path, move, call.arguments[2], call.arguments[0], call.arguments[1]);
  return call.arguments[0];
}

Word copy_bytes(Call& call) {
  const Word distance = magnitude(call.arguments[0] - call.arguments[1]);
  call.path.stop_if(less(distance, call.arguments[2]) & ~is_zero(distance), Stop::Kind::undefined,
                    "copies between places that overlap");
  return move_bytes(call);
}

Word fill_bytes(Call& call) {
  const auto fill = [&](std::uint64_t size, Address to) {
    call.memory.fill(call.path, to, call.arguments[1].resized(8), size);
    return Word();
  };
  for_each(call.path, fill, call.arguments[2], call.arguments[0]);
  return call.arguments[0];
}

/// The difference of the first two bytes that differ, as the GNU C library gives it.
Word compare_bytes(Call& call) {
  const auto byte_at = [&](Address address) {
    const Word byte = call.memory.load(call.path, address, 1).resized(9);
    return call.forgets_guesses ? byte.without_guesses() : byte;
  };
  const auto compare = [&](std::uint64_t size, Address first, Address second) {
    call.memory.check(call.path, first, size);
    call.memory.check(call.path, second, size);
    Word order(9, 0);
    while (size-- > 0 && !call.path.guard.never()) {
      const Word a = byte_at(first + size);
      const Word b = byte_at(second + size);
      const Bit same = equal(a, b);
      order = same.always() ? order : select(same, order, difference_without_guess(a, b));
    }
    return order.sign_extended(32).resized(64);
  };
  return for_each(call.path, compare, call.arguments[2], call.arguments[0], call.arguments[1]);
}

// ---- What a program may ask of the engine. host/hints.cpp says what each means ----

/// The largest value that the word may have on this path.
std::uint64_t greatest(const Path& path, const Word& word) {
  std::uint64_t most = word.constant();
  Diagram ahead = path.guard;
  for (unsigned index = word.constant_from(); index-- > 0;) {
    if (const Diagram ones = ahead & word[index].possibly(); !ones.never()) {
      most |= std::uint64_t{1} << index;
      ahead = ones;
    }
  }
  return most;
}

Word choose_up_to(Call& call) {
  const Word& most = call.arguments[0];
  const auto digits = static_cast<unsigned>(std::bit_width(greatest(call.path, most)));
  const Word choice =
      Word::of(64, [](unsigned /*index*/) { return Diagram::variable(Role::choice); }, digits);
  return select(less(most, choice), most, choice);
}

/// If the answer hung on the cells, every choice that followed would have to be remembered with
/// them.
Word may_be_opaque(Call& call) {
  return Word((call.path.guard & call.arguments[0].anywhere(&Bit::opaque)).by_selectors_alone(),
              64);
}

Word forget_if_in_doubt(Call& call) {
  const auto forget = [&](std::uint64_t size, Address begin) {
    std::vector<Word> bytes;
    Diagram lost;
    for (Address address = begin; address < begin + size && !call.path.guard.never(); ++address) {
      bytes.push_back(call.memory.load(call.path, address, 1));
      lost = lost | bytes.back().without_guesses().anywhere(&Bit::opaque);
    }
    lost = (lost & call.path.guard).by_selectors_alone();
    const auto blur = [&](const Bit& bit) {
      return bit.is_constant() ? bit : Bit(bit.value - lost, bit.opaque | lost, bit.unset);
    };
    for (Address address = begin; const Word& byte : bytes) {
      if (!byte.is_constant() && !lost.never()) {
        call.memory.store(call.path, address, byte.with_each_bit(blur));
      }
      ++address;
    }
    return Word();
  };
  return for_each(call.path, forget, call.arguments[1], call.arguments[0]);
}

const auto stand_ins = std::to_array<StandIn>({
    {"malloc", 1, [](Call& call) { return number(allocate(call, call.arguments[0])); }},
    {"calloc", 2, allocate_zeros},
    {"realloc", 2, reallocate},
    {"free", 1, [](Call& call) { return release(call, call.arguments[0]), Word(); }},
    {"__sanitizer_annotate_contiguous_container", 4, limit_vector},
    {"memcpy", 3, copy_bytes},
    {"memmove", 3, move_bytes},
    {"memset", 3, fill_bytes},
    {"memcmp bcmp __memcmpeq", 3, compare_bytes, true},

    {"chessboard_prove_choose_up_to", 1, choose_up_to},
    {"chessboard_prove_greatest", 1,
     [](Call& call) { return number(greatest(call.path, call.arguments[0])); }},
    {"chessboard_prove_is_opaque", 1, may_be_opaque},
    {"chessboard_prove_forget", 2, forget_if_in_doubt},

    // These never return, so all that their code could add is a message.
    {.names = "abort _ZSt9terminatev", .what = "aborts"},
    {.names = "__assert_fail _ZSt21__glibcxx_assert_failPKciS0_S0_ __stack_chk_fail __chk_fail",
     .what = "fails an assertion"},
    {.names = "exit _exit quick_exit", .what = "exits"},
    {.names = "posix_memalign aligned_alloc memalign valloc malloc_usable_size",
     .ending = Stop::Kind::unknown,
     .what = "calls a part of the allocator that the prover does not model"},
    {.names = "chessboard_prove_give_up",
     .ending = Stop::Kind::unknown,
     .what = "leaves what its stand-ins model"},
});

std::vector<std::string> names_of(const StandIn& stand_in) {
  std::istringstream names{std::string(stand_in.names)};
  return {std::istream_iterator<std::string>(names), {}};
}

}  // namespace

std::vector<std::string> stand_in_names() {
  std::vector<std::string> all;
  for (const StandIn& stand_in : stand_ins) {
    std::ranges::move(names_of(stand_in), std::back_inserter(all));
  }
  return all;
}

const StandIn* stand_in_named(std::string_view name) {
  const auto* found = std::ranges::find_if(
      stand_ins, [&](const StandIn& one) { return std::ranges::count(names_of(one), name) > 0; });
  return found == stand_ins.end() ? nullptr : found;
}

Word system_call(Call& call) {
  const auto print = [&](std::uint64_t size, Address text) {
    const Word file = call.arguments[1].resized(32);
    call.path.stop_if(less(Word(32, 1), file - Word(32, 1)), Stop::Kind::unknown,
                      "writes to a file, which the prover does not model");
    call.memory.check(call.path, text, size);
    return number(size);
  };
  const auto make = [&](std::uint64_t which) {
    if (which == SYS_write) {
      return for_each(call.path, print, call.arguments[3], call.arguments[2]);
    }
    // What is done only once ends by waking the threads that wait for it, and there are none.
    const Bit wakes =
        equal(call.arguments[2].resized(32), Word(32, FUTEX_WAKE_PRIVATE)) & (which == SYS_futex);
    call.path.stop_if(
        ~wakes, Stop::Kind::unknown,
        "makes the system call " + std::to_string(which) + ", which the prover does not model");
    return Word();
  };
  return for_each(call.path, make, call.arguments[0]);
}

}  // namespace chessboard::compiled
