#pragma once

#include "tests/support/testbed.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <thread>

namespace gatehouse::bench {

struct Timing {
    qint64 total = 0;
    qint64 longestStall = 0; ///< Of the GUI thread.
};

/// From an action until its result has been painted, in milliseconds.
inline Timing timeUntil(const std::function<void()>& act, const std::function<bool()>& isDone) {
    QElapsedTimer whole;
    whole.start();
    Timing timing;
    const auto turn = [&](const std::function<void()>& step) {
        const qint64 before = whole.elapsed();
        step();
        timing.longestStall = std::max(timing.longestStall, whole.elapsed() - before);
    };
    turn(act);
    for (bool done = false; !done; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        if (whole.hasExpired(Duration(test::kPatience).count()))
            throw std::runtime_error("the page never got there");
        done = isDone();
        turn([] { QCoreApplication::processEvents(); });
    }
    timing.total = whole.elapsed();
    return timing;
}

} // namespace gatehouse::bench
