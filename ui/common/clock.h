#pragma once

#include <chrono>
#include <functional>

namespace gatehouse::ui {

using Instant = std::chrono::steady_clock::time_point;

/// Where the dialog's delays and countdowns get the time, so that a test can set it.
using Clock = std::function<Instant()>;

} // namespace gatehouse::ui
