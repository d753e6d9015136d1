#include "broker/loop/loop.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace gatehouse {

namespace asio = boost::asio;

struct Loop::State {
    /// They mostly wait for workers, so more than a small machine has cores.
    static constexpr std::size_t kThreads = 8;

    asio::io_context context{1};
    asio::thread_pool threads{kThreads};
};

Loop::Loop() : m_state(std::make_unique<State>()) {}

Loop::~Loop() {
    m_state->threads.join();
}

void Loop::run() {
    m_state->context.run();
}

void Loop::spawn(Task<> task) {
    asio::co_spawn(m_state->context, std::move(task), [](const std::exception_ptr& thrown) {
        if (thrown) std::rethrow_exception(thrown);
    });
}

void Loop::post(Callback callback) {
    asio::post(m_state->context, std::move(callback));
}

Task<> Loop::suspend(std::move_only_function<void(Callback)> park) {
    return asio::async_initiate<const asio::use_awaitable_t<>&, void()>(
        [this](auto handler, auto parkWith) {
            parkWith([this, handler = std::move(handler)]() mutable {
                asio::post(m_state->context, std::move(handler));
            });
        },
        asio::use_awaitable, std::move(park));
}

Task<> Loop::runOnThread(Callback job) {
    return suspend([this, job = std::move(job)](Callback resume) mutable {
        startOnThread([job = std::move(job), resume = std::move(resume)]() mutable {
            job();
            resume();
        });
    });
}

void Loop::startOnThread(Callback job) {
    asio::post(m_state->threads, std::move(job));
}

asio::io_context& Loop::context() {
    return m_state->context;
}

} // namespace gatehouse
