#include "properties/guard/wire.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstring>

#include "properties/core/rule_table.hpp"

namespace chessboard::properties {
namespace {

/// Its first word is the length of the rest.
class Message {
 public:
  template <class Value>
  void put(const Value& value) {
    if constexpr (requires { value.data(); }) {
      put(value.size());
      bytes_.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0]));
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      value ? put(*value) : void();
    } else if constexpr (std::is_same_v<Value, Board>) {
      put(shape_of(value));
      put(value.words());
    } else {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }

  template <class Value>
  Value take() {
    if constexpr (requires(Value value) { value.data(); }) {
      Value items(take<std::size_t>(), typename Value::value_type{});
      take_bytes(items.data(), items.size() * sizeof(items[0]));
      return items;
    } else if constexpr (requires(Value value) { value.has_value(); }) {
      return take<bool>() ? Value(take<typename Value::value_type>()) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Board>) {
      const auto [rows, columns] = take<Shape>();
      return {rows, columns, take<std::vector<Board::Word>>()};
    } else {
      Value value{};
      take_bytes(&value, sizeof value);
      return value;
    }
  }

  bool send_to(int channel) {
    const std::size_t length = bytes_.size() - head;
    std::memcpy(bytes_.data(), &length, head);
    return transfer(
        0, [&](char* part, std::size_t size) { return send(channel, part, size, MSG_NOSIGNAL); });
  }

  bool receive_from(int channel) {
    const auto read = [&](char* part, std::size_t size) { return recv(channel, part, size, 0); };
    if (!transfer(0, read)) {
      return false;
    }
    bytes_.resize(head + take<std::size_t>());
    return transfer(head, read);
  }

 private:
  static constexpr std::size_t head = sizeof(std::size_t);

  void take_bytes(void* to, std::size_t size) {
    taken_ += bytes_.copy(static_cast<char*>(to), size, taken_);
  }

  template <class Move>
  bool transfer(std::size_t done, Move move) {
    while (done < bytes_.size()) {
      const ssize_t more = move(&bytes_[done], bytes_.size() - done);
      if (more == 0 || (more < 0 && errno != EINTR)) {
        return false;
      }
      done += more < 0 ? 0 : static_cast<std::size_t>(more);
    }
    return true;
  }

  std::string bytes_ = std::string(head, '\0');
  std::size_t taken_ = 0;
};

}  // namespace

bool send_puzzle(int channel, const Puzzle& puzzle) {
  Message message;
  message.put(puzzle.board);
  message.put(puzzle.nearest);
  message.put(puzzle.rules.target);
  for_each_rule(puzzle.rules, [&](const auto& /*rule*/, const auto& value) { message.put(value); });
  return message.send_to(channel);
}

std::optional<Puzzle> receive_puzzle(int channel) {
  Message message;
  if (!message.receive_from(channel)) {
    return std::nullopt;
  }
  Puzzle puzzle{.board = message.take<Board>(), .nearest = message.take<bool>()};
  puzzle.rules.target = message.take<std::optional<Board>>();
  for_each_rule(puzzle.rules, [&]<class Value>(const auto& /*rule*/, Value& value) {
    value = message.take<Value>();
  });
  return puzzle;
}

bool send_outcome(int channel, const Outcome& outcome) {
  Message message;
  message.put(outcome.status);
  message.put(outcome.detail);
  return message.send_to(channel);
}

std::optional<Outcome> receive_outcome(int channel) {
  Message message;
  if (!message.receive_from(channel)) {
    return std::nullopt;
  }
  return Outcome{message.take<Outcome::Status>(), message.take<std::string>()};
}

}  // namespace chessboard::properties
