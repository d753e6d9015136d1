#pragma once

#include "broker/loop/loop.h"

#include <list>

// The ways in which a task waits. Each is used from the loop alone.
namespace gatehouse {

/// Calls back once, later. Restarting, cancelling or destroying it drops the callback.
class Timer {
public:
    explicit Timer(Loop& loop);
    ~Timer();

    void start(Duration delay, Callback callback);
    void cancel();
    bool isRunning() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

Task<> sleepFor(Loop& loop, Duration delay);

/// Wakes tasks that wait for something to change. Wait in a loop that looks at the thing itself.
class Condition {
public:
    explicit Condition(Loop& loop) : m_loop(loop) {}

    Task<> wait();
    void notify();

private:
    Loop& m_loop;
    std::list<Callback> m_waiting;
};

/// Lets only so many tasks at once into a stretch of code that waits, in the order that they came.
class Turnstile {
public:
    /// Leaves when it is destroyed.
    using Turn = std::unique_ptr<Turnstile, void (*)(Turnstile*)>;

    explicit Turnstile(Loop& loop, int places = 1) : m_loop(loop), m_free(places) {}

    Task<Turn> enter();

    /// Gives an empty Turn once `givesUp` says so, which it is asked whenever `changed` is told.
    Task<Turn> enter(Condition& changed, std::function<bool()> givesUp);

private:
    void callNext();

    Loop& m_loop;
    int m_free;
    std::list<Condition*> m_queue;
};

/// Tells a Condition when a borrowed descriptor is ready. The descriptor must outlive it.
class Watch {
public:
    Watch(Loop& loop, int fd, Condition& changed);
    ~Watch();

    /// True once for each time that it was found ready. Until then, the Condition will be told.
    bool takeReadable();
    bool takeWritable();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// False if `givesUp` came first. That is asked whenever `changed` is notified.
Task<bool> awaitReadable(Loop& loop, int fd, Condition& changed, const std::function<bool()>& givesUp);

} // namespace gatehouse
