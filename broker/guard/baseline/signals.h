#pragma once

#include "broker/audit/alert.h"
#include "broker/guard/context.h"
#include "broker/mediation/ration.h"

namespace gatehouse::guard {

/// What a baseline's alert is about.
enum class BaselineSignal { Denials, Loop, Rate, Entropy };
constexpr auto namesOf(BaselineSignal) {
    return names("denials", "loop", "rate", "entropy");
}

audit::Draft baselineAlert(const Call& call, BaselineSignal signal, std::string_view reason);

/// Lets one session raise one alert an hour for each cause.
class AlertAllowance {
public:
    bool take(std::string_view cause);

private:
    mediation::Ration m_ration{std::chrono::steady_clock::now()};
};

} // namespace gatehouse::guard
