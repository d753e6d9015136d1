#include "broker/loop/waiting.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>
#include <poll.h>

namespace gatehouse {

struct Timer::State {
    explicit State(Loop& loop) : timer(loop.context()) {}

    boost::asio::steady_timer timer;
    Callback callback;
    std::uint64_t round = 0; ///< Asio cannot cancel a wait that has just ended, so each start is numbered.
};

Timer::Timer(Loop& loop) : m_state(std::make_shared<State>(loop)) {}

Timer::~Timer() = default;

void Timer::start(Duration delay, Callback callback) {
    m_state->callback = std::move(callback);
    m_state->timer.expires_after(delay);
    m_state->timer.async_wait([weak = std::weak_ptr(m_state), round = ++m_state->round](auto) {
        if (const auto state = weak.lock(); state && state->round == round)
            std::exchange(state->callback, nullptr)();
    });
}

void Timer::cancel() {
    ++m_state->round;
    m_state->callback = nullptr;
    m_state->timer.cancel();
}

bool Timer::isRunning() const {
    return static_cast<bool>(m_state->callback);
}

Task<> sleepFor(Loop& loop, Duration delay) {
    Timer timer(loop);
    co_await loop.suspend([&](Callback resume) { timer.start(delay, std::move(resume)); });
}

Task<> Condition::wait() {
    return m_loop.suspend([this](Callback resume) { m_waiting.push_back(std::move(resume)); });
}

void Condition::notify() {
    for (Callback& resume : std::exchange(m_waiting, {}))
        resume();
}

Task<Turnstile::Turn> Turnstile::enter() {
    Condition changed(m_loop);
    co_return co_await enter(changed, [] { return false; });
}

Task<Turnstile::Turn> Turnstile::enter(Condition& changed, std::function<bool()> givesUp) {
    const auto place = m_queue.insert(m_queue.end(), &changed);
    while (!givesUp() && (m_free == 0 || place != m_queue.begin()))
        co_await changed.wait();
    m_queue.erase(place);
    const bool enters = !givesUp();
    m_free -= enters;
    callNext();
    co_return Turn(enters ? this : nullptr, [](Turnstile* left) {
        ++left->m_free;
        left->callNext();
    });
}

void Turnstile::callNext() {
    if (m_free > 0 && !m_queue.empty()) m_queue.front()->notify();
}

struct Watch::State : std::enable_shared_from_this<State> {
    using Descriptor = boost::asio::posix::stream_descriptor;
    enum class Readiness { Unknown, Awaited, Ready };

    State(Loop& loop, int fd, Condition& condition) : descriptor(loop.context(), fd), changed(condition) {}
    ~State() { descriptor.release(); }

    /// Asio can wake a wait with an event that was meant for a descriptor that has since been closed.
    bool isReady(Descriptor::wait_type kind) {
        pollfd watched{descriptor.native_handle(),
                       static_cast<short>(kind == Descriptor::wait_read ? POLLIN : POLLOUT), 0};
        return ::poll(&watched, 1, 0) > 0;
    }

    bool take(Readiness& readiness, Descriptor::wait_type kind) {
        if (readiness == Readiness::Ready) {
            readiness = Readiness::Unknown;
            if (isReady(kind)) return true;
        }
        if (std::exchange(readiness, Readiness::Awaited) == Readiness::Awaited) return false;
        descriptor.async_wait(kind, [weak = weak_from_this(), &readiness](auto) {
            const auto state = weak.lock();
            if (!state) return;
            readiness = Readiness::Ready;
            state->changed.notify();
        });
        return false;
    }

    Descriptor descriptor;
    Condition& changed;
    Readiness reading = Readiness::Unknown;
    Readiness writing = Readiness::Unknown;
};

Watch::Watch(Loop& loop, int fd, Condition& changed) : m_state(std::make_shared<State>(loop, fd, changed)) {}

Watch::~Watch() = default;

bool Watch::takeReadable() {
    return m_state->take(m_state->reading, State::Descriptor::wait_read);
}

bool Watch::takeWritable() {
    return m_state->take(m_state->writing, State::Descriptor::wait_write);
}

Task<bool> awaitReadable(Loop& loop, int fd, Condition& changed, const std::function<bool()>& givesUp) {
    Watch watch(loop, fd, changed);
    while (!givesUp() && !watch.takeReadable())
        co_await changed.wait();
    co_return !givesUp();
}

} // namespace gatehouse
