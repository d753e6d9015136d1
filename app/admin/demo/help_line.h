#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/error.h"
#include "sandbox/os/fd.h"

#include <atomic>
#include <thread>

namespace gatehouse::app::demo {

/// A server on this computer's loopback that tells each caller one line.
class HelpLine {
public:
    /// The demo's policy fixes this name to the loopback, so no resolver hears of it.
    static constexpr std::string_view kHost = "billing.example.test";
    static constexpr std::string_view kAdvice = "The billing service takes shares that are rounded up.\n";

    HelpLine() = default;
    HelpLine(const HelpLine&) = delete;
    ~HelpLine();

    Result<> open();
    Port port() const { return m_port; }
    bool wasCalled() const { return m_wasCalled; }

private:
    void serve();

    Fd m_listener;
    Port m_port = 0;
    std::atomic<bool> m_wasCalled = false;
    std::jthread m_thread; ///< Last, so that it has ended before the rest goes.
};

} // namespace gatehouse::app::demo
