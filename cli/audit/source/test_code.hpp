#pragma once

#include <string>
#include <string_view>

namespace chessboard::cli {

/// Blanks what the audit never runs, and what often needs a framework or a file that is not here:
/// `main`, each function that leads to `entry`, and annotations. For C and its kin.
/// It reads the code loosely, so the result may fail to compile where the original does not.
std::string without_test_code(const std::string& text, std::string_view entry);

/// For Java and C#: also blanks each class, method and field that `entry` does not lead to, such as
/// the data of a test. A file with no tests and no foreign imports stays as it is, errors and all.
std::string without_unused_code(const std::string& text, std::string_view entry);

}  // namespace chessboard::cli
