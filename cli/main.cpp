#include <exception>
#include <new>
#include <variant>

#include "command_line.hpp"
#include "exit.hpp"
#include "system/output.hpp"

int main(int argc, char** argv) {
  using namespace chessboard::cli;
  try {
    const Exit status =
        std::visit([](const auto& options) { return run(options); }, parse_command(argc, argv));
    flush_output();
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return static_cast<int>(Exit::bad_input);
}
