#pragma once

#include "sandbox/os/fd.h"

#include <sys/signalfd.h>

#include <initializer_list>
#include <optional>

namespace gatehouse::app {

/// From now on these signals do nothing but make the descriptor readable. One that the caller had us
/// ignore, as nohup does, stays ignored.
Result<Fd> catchSignals(std::initializer_list<int> numbers);

/// The next of them, if one has come.
std::optional<signalfd_siginfo> nextSignal(const Fd& signals);

/// Ends the program as that signal would have.
[[noreturn]] void dieOf(int number);

} // namespace gatehouse::app
