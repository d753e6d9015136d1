#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/stage/text/sorter.h"

#include <mutex>

namespace gatehouse::hooks {

/// What a review or a sandbox's mask would have caught, in one session that has neither. Each call blocks,
/// and is safe on any thread. It gives a sentence for the person, or nothing.
class Hazards {
public:
    explicit Hazards(const mediation::Surroundings& around);

    std::string ofWriting(const std::string& path);
    std::string ofSearching(const std::string& folder, const policy::Policy& policy) const;

private:
    struct RealFiles : stage::VisibleFiles {
        Result<Fd> open(const std::string& path) override;
    };

    const policy::Subject m_subject;
    std::vector<std::string> m_hookPlaces;

    std::mutex m_mutex;
    RealFiles m_files;
    std::optional<stage::Sorter> m_sorter;
    std::chrono::steady_clock::time_point m_staleAt;
};

} // namespace gatehouse::hooks
