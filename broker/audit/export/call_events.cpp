#include "broker/audit/export/call_events.h"

#include <set>

namespace gatehouse::audit {
namespace {

class CallEventMarker {
public:
    CallEventMarker(Reader& reader, Seq size) : m_reader(reader), m_marks(size) {}

    Result<> markCall(Seq started) {
        constexpr std::int64_t kEventsAtOnce = 256;
        for (const Event& first : TRY(m_reader.eventsAt({&started, 1}))) {
            const Filter ofCall{.call = textAt(first.fields, "call")};
            for (Page page{.range = {started, std::ssize(m_marks)}, .limit = kEventsAtOnce};;) {
                const std::vector<Event> events = TRY(m_reader.events(ofCall, page));
                for (const Event& event : events)
                    TRY(markWithSources(event));
                if (std::ssize(events) < page.limit) break;
                page.range.from = events.back().seq + 1;
            }
        }
        return {};
    }

    Result<> markNotice(Seq seq) {
        for (const Event& event : TRY(m_reader.eventsAt({&seq, 1})))
            TRY(markWithSources(event));
        return {};
    }

    std::vector<bool> take() { return std::move(m_marks); }

private:
    Result<> markWithSources(const Event& event) {
        mark(event.seq);
        if (const auto answer = integerAt(event.fields, "authorized_by")) mark(*answer);
        const std::string session = textAt(event.fields, "session");
        if (session.empty() || !m_sessions.insert(session).second) return {};
        for (const Event& first : TRY(m_reader.events({.session = session}, {.limit = 1})))
            if (first.type() == EventType::SessionStarted) mark(first.seq);
        return {};
    }

    void mark(Seq seq) {
        if (seq >= 0 && seq < std::ssize(m_marks)) m_marks[seq] = true;
    }

    Reader& m_reader;
    std::vector<bool> m_marks;
    std::set<std::string> m_sessions;
};

} // namespace

Result<std::vector<bool>> markEventsOfCalls(Reader& reader, const CallFilter& filter, Seq size,
                                            const Watch& watch) {
    // Finding the calls is the first half of the progress.
    reader.watch({[watch](Seq done, Seq total) { std::ignore = watch.reach(done, 2 * total); }, watch.stop});
    const std::vector<Seq> calls = TRY(reader.callSeqs(filter, {0, size}));
    reader.watch({.stop = watch.stop});

    CallEventMarker marker(reader, size);
    for (const Seq notice : TRY(reader.noticeSeqs(filter, {0, size})))
        TRY(marker.markNotice(notice));
    for (const Seq started : calls) {
        TRY(watch.reach(size + started, 2 * size));
        TRY(marker.markCall(started));
    }
    return marker.take();
}

} // namespace gatehouse::audit
