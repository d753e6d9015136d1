#pragma once

#include "broker/net/dial/dialer.h"

namespace gatehouse::net {

template <typename T>
Task<> keepResult(Task<T> task, std::optional<T>& result) {
    result.emplace(co_await std::move(task));
}

/// A loop with one errand, for one run.
struct OnLoop {
    template <typename T>
    void start(Task<T> task, std::optional<T>& result) {
        loop.spawn(keepResult(std::move(task), result));
    }

    template <typename T>
    T finish(Task<T> task) {
        std::optional<T> result;
        start(std::move(task), result);
        loop.run();
        return std::move(*result);
    }

    Loop loop;
    Errand errand{loop};
};

inline Address addressOf(std::string_view text) {
    return Address::parse(text).value();
}

} // namespace gatehouse::net
