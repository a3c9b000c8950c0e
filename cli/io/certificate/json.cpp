#include "json.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <nlohmann/json.hpp>

namespace chessboard::io::json {
namespace {

bool is_visible(char byte) { return byte > ' ' && byte <= '~'; }

/// Whether a byte outside a string is part of a number, true, false or null.
bool is_in_word(char byte) {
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

/// Builds Values from the parser's events. Each event is the next token of the text.
class Builder {
 public:
  Builder(std::string_view text, std::string_view long_list,
          const std::function<void(const Value&)>& take)
      : text_(text), long_list_(long_list), take_(take) {}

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
      throw Mistake(open_.back().token, "brackets are nested deeper than in any certificate");
    }
    if (in_long_list()) {
      values_outside_list_ = values_;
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
    throw Mistake(text_.substr(std::min(bytes_read - 1, text_.size())),
                  "not JSON: " + cause_of(error.what()));
  }

  Value root;

 private:
  // The parser has accepted the token already, so this only has to find its ends.
  std::string_view next_token() {
    // White space, the byte-order mark and separators raise no event.
    while (!is_visible(text_[end_]) || text_[end_] == ',' || text_[end_] == ':') {
      ++end_;
    }
    const std::size_t start = end_++;
    if (text_[start] == '"') {
      while (text_[end_] != '"') {
        end_ += text_[end_] == '\\' ? 2U : 1U;
      }
      ++end_;
    } else if (is_in_word(text_[start])) {
      while (end_ < text_.size() && is_in_word(text_[end_])) {
        ++end_;
      }
    }
    return text_.substr(start, end_ - start);
  }

  Value next_value() {
    const std::string_view token = next_token();
    if (++values_ > max_values) {
      throw Mistake(token, "more than " + std::to_string(max_values) + " values outside \"" +
                               std::string(long_list_) + '"');
    }
    return {.token = token};
  }

  [[nodiscard]] bool in_long_list() const {
    return open_.size() == 2 && open_[0].token == "{" && open_[1].token == "[" &&
           open_[0].items.back().text == long_list_;
  }

  bool add(Value&& value) {
    if (open_.empty()) {
      root = std::move(value);
    } else if (in_long_list()) {
      take_(value);
      values_ = values_outside_list_;
    } else {
      open_.back().items.push_back(std::move(value));
    }
    return true;
  }

  std::string_view text_;
  std::string_view long_list_;
  const std::function<void(const Value&)>& take_;
  std::size_t end_ = 0;
  std::size_t values_ = 0;
  std::size_t values_outside_list_ = 0;
  std::vector<Value> open_;
};

}  // namespace

Value parse(std::string_view text, std::string_view long_list,
            const std::function<void(const Value&)>& take) {
  // The parser would take it for the end, and ignore what follows.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw Mistake(text.substr(zero), "not JSON: a zero byte");
  }
  Builder builder(text, long_list, take);
  nlohmann::json::sax_parse(text, &builder);
  return std::move(builder.root);
}

std::string quote(std::string_view bytes) {
  return nlohmann::json(bytes).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace chessboard::io::json
