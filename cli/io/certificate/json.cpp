#include "json.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

namespace chessboard::io::json {
namespace {

bool is_visible(int byte) { return byte > ' ' && byte <= '~'; }

/// Whether a byte outside a string is part of a number, true, false or null.
bool is_in_word(int byte) {
  return is_visible(byte) && byte != ',' && byte != '[' && byte != ']' && byte != '{' &&
         byte != '}';
}

/// The parser's message, less its own codes, its own position and its echo of the input.
std::string cause_of(std::string_view message) {
  message = message.substr(0, message.find("; last read"));
  const std::size_t dash = message.find(" - ");
  return excerpt(message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3),
                 120);
}

/// The text, which the parser reads ahead of the place that its events have reached.
struct Text {
  Source* source;
  std::uint64_t parsed = 0;
  std::uint64_t passed = 0;

  Place pass(std::uint64_t count) {
    for (passed += count; count > 0; --count) {
      source->skip();
      source->take(0);  // The limits on this text are others.
    }
    return source->place();
  }

  int next_byte() {
    const std::uint64_t ahead = parsed - passed;
    if (ahead > max_kept_bytes || parsed > max_bytes) {
      throw Mistake(source->place(), parsed > max_bytes ? "the text is longer than 2 GiB"
                                                        : "no value ends in the next 16 MiB");
    }
    const int byte = source->peek(static_cast<std::size_t>(ahead));
    if (byte == 0) {  // The parser would take it for the end, and ignore what follows.
      throw Mistake(pass(ahead), "not JSON: a zero byte");
    }
    return byte;
  }
};

/// Hands the text to the parser. One without a text stands for its end.
struct TextIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  char operator*() const { return static_cast<char>(text->next_byte()); }
  TextIterator& operator++() {
    ++text->parsed;
    return *this;
  }
  bool operator==(const TextIterator& /*end*/) const { return text->next_byte() == Source::end; }

  Text* text = nullptr;
};

/// Builds Values from the parser's events. Each event is the next token of the text.
class Builder {
 public:
  Builder(Text& text, const Take& take) : text_(&text), take_(take) {}

  bool null() { return add(next_value()); }
  bool boolean(bool /*value*/) { return null(); }
  bool number_integer(std::int64_t /*value*/) { return null(); }
  bool number_unsigned(std::uint64_t /*value*/) { return null(); }
  bool number_float(double /*value*/, const std::string& /*token*/) { return null(); }
  bool binary(const nlohmann::json::binary_t& /*value*/) { return null(); }
  bool key(const std::string& text) { return string(text); }
  bool string(const std::string& text) {
    Value value = next_value();
    value.text = text;
    return add(std::move(value));
  }

  bool start_object(std::size_t size) { return start_array(size); }
  bool end_object() { return end_array(); }
  bool start_array(std::size_t /*size*/) {
    open_.push_back(next_value());
    open_.back().items.reserve(6);  // Enough for a move.
    if (open_.size() > max_depth) {
      throw Mistake(open_.back().place, "brackets are nested deeper than in any certificate");
    }
    return true;
  }
  bool end_array() {
    next_token();
    Value closed = std::move(open_.back());
    open_.pop_back();
    return add(std::move(closed));
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const std::exception& error) {
    const std::uint64_t fault =
        std::clamp<std::uint64_t>(bytes_read - 1, text_->passed, text_->parsed);
    throw Mistake(text_->pass(fault - text_->passed), "not JSON: " + cause_of(error.what()));
  }

  Value root;

 private:
  // The parser has accepted the token already, so this only has to find its ends.
  Value next_token() {
    Source& source = *text_->source;
    // White space, the byte-order mark and separators raise no event.
    while (!is_visible(source.peek()) || source.peek() == ',' || source.peek() == ':') {
      text_->pass(1);
    }
    std::size_t length = 1;
    if (source.peek() == '"') {
      while (source.peek(length) != '"') {
        length += source.peek(length) == '\\' ? 2U : 1U;
      }
      ++length;
    } else if (is_in_word(source.peek())) {
      while (length < text_->parsed - text_->passed && is_in_word(source.peek(length))) {
        ++length;
      }
    }
    Value value{std::string(source.ahead(length).substr(0, length)), source.place()};
    text_->pass(length);
    return value;
  }

  Value next_value() {
    Value value = next_token();
    kept_before_.at(open_.size()) = kept_;
    kept_.bytes += value.token.size();
    if (++kept_.values > max_values || kept_.bytes > max_kept_bytes) {
      throw Mistake(value.place, "more than 16 MiB or " + std::to_string(max_values) +
                                     " values outside the lists that may be long");
    }
    return value;
  }

  bool add(Value&& value) {
    if (open_.empty()) {
      root = std::move(value);
    } else if (open_.back().token == "[" && take_(open_, value)) {
      kept_ = kept_before_.at(open_.size());
    } else {
      open_.back().items.push_back(std::move(value));
    }
    return true;
  }

  struct Amount {
    std::size_t values = 0;
    std::size_t bytes = 0;
  };

  Text* text_;
  const Take& take_;
  Amount kept_;
  /// For each depth, what was kept before the value that started there last.
  std::array<Amount, max_depth + 1> kept_before_{};
  std::vector<Value> open_;
};

}  // namespace

Value parse(Source& source, const Take& take) {
  Text text{&source};
  Builder builder(text, take);
  nlohmann::json::sax_parse(TextIterator{&text}, TextIterator{}, &builder);
  return std::move(builder.root);
}

std::string quote(std::string_view bytes) {
  return nlohmann::json(bytes).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace chessboard::io::json
