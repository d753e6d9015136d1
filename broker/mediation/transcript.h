#pragma once

#include "broker/mediation/call.h"

namespace gatehouse::mediation {

/// A command's streams on their way to the log: in chunks while it runs, and the rest with its result.
class Transcript {
public:
    explicit Transcript(Call& call);

    void add(Stream stream, std::string_view bytes);

    /// Whether enough has gathered, or has waited long enough. The call is woken when it has.
    bool isDue() const;
    Task<Result<>> flush();

    std::vector<audit::Payload> takeRest();

private:
    Call& m_call;
    std::array<std::string, namesOf(Stream{}).size()> m_gathered;
    std::size_t m_size = 0;
    Timer m_age;
};

} // namespace gatehouse::mediation
