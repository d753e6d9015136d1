#pragma once

#include <chrono>
#include <string>
#include <unordered_set>
#include <utility>

namespace gatehouse::mediation {

/// Lets each thing into the record once an hour, and only so many, so that a call which lasts for days
/// neither floods the log nor falls silent.
class Ration {
public:
    using Moment = std::chrono::steady_clock::time_point;

    explicit Ration(Moment start) : m_since(start) {}

    /// Starts afresh if an hour has passed.
    void renew(Moment now) {
        if (now - m_since < std::chrono::hours(1)) return;
        m_since = now;
        m_admitted.clear();
        m_shortage = Shortage::None;
    }

    bool has(const std::string& key) const { return m_admitted.contains(key); }
    std::size_t size() const { return m_admitted.size(); }

    /// False for a repeat, and once `limit` are in.
    bool admit(std::string key, std::size_t limit) {
        if (has(key)) return false;
        if (size() < limit) return m_admitted.insert(std::move(key)).second;
        ++m_leftOut;
        if (m_shortage == Shortage::None) m_shortage = Shortage::Untold;
        return false;
    }

    /// True once in each hour in which something was left out.
    bool takeShortage() {
        if (m_shortage != Shortage::Untold) return false;
        m_shortage = Shortage::Told;
        return true;
    }

    /// In all hours.
    std::int64_t leftOut() const { return m_leftOut; }

private:
    enum class Shortage { None, Untold, Told };

    Moment m_since;
    std::unordered_set<std::string> m_admitted;
    Shortage m_shortage = Shortage::None;
    std::int64_t m_leftOut = 0;
};

} // namespace gatehouse::mediation
