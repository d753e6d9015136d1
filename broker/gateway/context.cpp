#include "broker/gateway/context.h"

namespace gatehouse::gateway {

void Context::spawn(Task<> task) {
    ++m_tasks;
    loop().spawn(count(std::move(task)));
}

Task<> Context::count(Task<> task) {
    co_await std::move(task);
    if (--m_tasks == 0) wake();
}

Task<> Context::join() {
    const std::function<bool()> isIdle = [this] { return m_tasks == 0; };
    co_await until(isIdle);
}

Task<bool> Context::until(const std::function<bool()>& holds, Call* call, std::optional<Duration> patience) {
    if (holds()) co_return true;
    Condition own(loop());
    Condition& changed = call ? call->changed : own;
    Timer timer(loop());
    if (patience) timer.start(*patience, [&changed] { changed.notify(); });
    const auto place = m_waiting.insert(m_waiting.end(), &changed);
    while (!holds() && !(call && call->stopped) && (!patience || timer.isRunning()))
        co_await changed.wait();
    m_waiting.erase(place);
    co_return holds();
}

void Context::wake() {
    for (Condition* changed : m_waiting)
        changed->notify();
}

Duration timeUntil(Clock::time_point moment) {
    return std::max(std::chrono::ceil<Duration>(moment - Clock::now()), Duration::zero());
}

} // namespace gatehouse::gateway
