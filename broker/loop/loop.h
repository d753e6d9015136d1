#pragma once

#include "broker/protocol/time.h"

#include <boost/asio/awaitable.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace boost::asio {
class io_context;
}

// g++ 12 destroys an aggregate twice if it is a temporary in a co_await expression, and so too a lambda
// that captures by value. Give such arguments a name first.
namespace gatehouse {

template <typename T = void>
using Task = boost::asio::awaitable<T>;

using Callback = std::move_only_function<void()>;

/// The broker's one event loop, and a few threads for work that would block it.
/// What runs on the loop needs no lock.
class Loop {
public:
    Loop();
    ~Loop();

    /// Returns when no task, timer or watch is left.
    void run();

    void spawn(Task<> task);

    /// Calls back on the loop. Safe on any thread.
    void post(Callback callback);

    /// Runs blocking work on another thread. The caller's locals outlive it, so capture by reference.
    template <typename Work>
    Task<std::invoke_result_t<Work>> offload(Work work) {
        std::optional<std::invoke_result_t<Work>> result;
        Callback job = [&] { result.emplace(work()); };
        co_await runOnThread(std::move(job));
        co_return std::move(*result);
    }

    /// Shares an object whose destructor blocks, and so must run on another thread.
    template <typename T>
    std::shared_ptr<T> shareBlocking(std::unique_ptr<T> object) {
        return {object.release(), [this](T* unused) { startOnThread([unused] { delete unused; }); }};
    }

    /// Suspends the caller and hands `park` the callback that resumes it, which is safe on any thread.
    Task<> suspend(std::move_only_function<void(Callback resume)> park);

    boost::asio::io_context& context();

private:
    Task<> runOnThread(Callback job);
    void startOnThread(Callback job);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse

/// TRY for coroutines: returns a named Result's error, if it has one.
#define CO_CHECK(result)                                                                                     \
    if (!(result)) co_return ::gatehouse::Failure((result).error())
