#pragma once

// What a stranger's code gets to see and to touch.

#include <string>
#include <string_view>
#include <vector>

#include "audit/sandbox/process.hpp"
#include "audit/sandbox/view.hpp"

namespace chessboard::cli {

/// The words to put before a command, so that it has no network, reads only the system and the
/// view, and writes only to `writable`. Bubblewrap reads `call_filter()` from the descriptor.
std::vector<std::string> bubblewrap(const std::vector<std::string>& mounts,
                                    const std::string& writable, const std::string& start_in,
                                    int filter_descriptor);

/// A seccomp program. A socket in the file system can be reached even where that is read-only, and
/// would lead to the services outside. The kernel's keyrings are the user's too.
Descriptor call_filter();

/// Of the user's variables, those that find a runtime, and those that `command` names.
/// Temporary files go to `writable`.
std::vector<std::string> environment_for(const View& view, const std::string& writable,
                                         std::string_view command);

}  // namespace chessboard::cli
