#pragma once

#include "tests/support/testbed.h"

// A network namespace of the test's own, from which no packet can leave. There every address leads to the
// Witness, and so does every look-up but those of these names:
//
//     loop.test 127.0.0.1    office.test 10.1.2.3    public.test 3000::7
//
// The last counts as public, and lies in a range that has been given to nobody.
namespace gatehouse::test {

/// True on the island. Elsewhere it runs the current test function there, takes over its result, and is
/// false.
bool isOnIsland();

/// Answers "pong" on TCP port kPort, and "no such name" on UDP port 53, of all the island's addresses.
class Witness {
public:
    static constexpr int kPort = 7000;

    Witness();

    /// A line for each connection and datagram so far: "tcp ADDRESS", or "udp" and its letters.
    std::string testimony() const;

private:
    RunningCommand m_script;
};

} // namespace gatehouse::test
