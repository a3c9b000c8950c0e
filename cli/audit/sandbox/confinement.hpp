#pragma once

// What a stranger's code gets to see and to touch.

#include <string>
#include <vector>

#include "audit/sandbox/process.hpp"

namespace chessboard::cli {

/// The words to put before a command, so that it has no network and can write only to `writable`.
/// Bubblewrap reads `socket_filter()` from the given descriptor.
std::vector<std::string> bubblewrap(const std::string& writable, const std::string& start_in,
                                    int filter_descriptor);

/// A seccomp program. A socket in the file system can be reached even where that is read-only, and
/// would lead to the services outside.
Descriptor socket_filter();

/// The user's variables: all, or only those that find a runtime. Temporary files go to `writable`.
std::vector<std::string> environment_for(const std::string& writable, bool keep_all);

}  // namespace chessboard::cli
