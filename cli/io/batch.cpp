#include <utility>

#include <fmt/format.h>

#include "io/core/binary.hpp"
#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "io/forms/bracketed.hpp"
#include "io/read.hpp"

namespace chessboard::io {
namespace {

/// Moves to the end of a bad line. False if there seems to be none, or the input fails.
bool skip_bad_line(Source& source) try {
  constexpr std::size_t patience = std::size_t{1} << 28U;
  for (std::size_t skipped = 0; !source.at_line_end() && skipped < patience;) {
    const std::size_t length = source.line_ahead().size();
    source.take(length);
    skipped += length;
  }
  source.take(0);  // The bad line's text does not count against the next.
  return source.at_line_end();
} catch (const InputError&) {
  return false;
}

}  // namespace

struct Batch::State {
  Source source;
  std::uint64_t line = 0;
  bool stopped = false;
};

Batch::Batch(const std::string& path) : state_(std::make_unique<State>(decoded(open_file(path)))) {
  refuse_known_binary(state_->source);
}

Batch::Batch(std::string_view bytes, const std::string& name)
    : state_(std::make_unique<State>(decoded({name, bytes}))) {}

Batch::~Batch() = default;

std::optional<Board> Batch::next() {
  Source& source = state_->source;
  std::uint64_t& line = state_->line;
  bool& stopped = state_->stopped;
  if (stopped) {
    return std::nullopt;
  }
  ++line;
  stopped = true;  // Unless a line with text is found.
  while (is_space(source.peek())) {
    source.skip();
  }
  if (source.peek() == Source::end) {
    return std::nullopt;
  }
  stopped = false;
  // Each empty line above a board gets an answer too, so that the two files stay side by side.
  if (line < source.place().line) {
    source.fail({line, 1}, "there is no board: the line is empty");
  }
  try {
    return read_bracketed(source, [](const std::string& /*note*/) {}, Builder::Extent::one_line);
  } catch (const InputError& error) {
    stopped = !skip_bad_line(source);
    if (stopped) {
      throw InputError(
          fmt::format("{}; the line's end cannot be found, so the batch stops here", error.what()));
    }
    throw;
  }
}

std::string Batch::place() const {
  return fmt::format("{}:{}", state_->source.name(), state_->line);
}

}  // namespace chessboard::io
