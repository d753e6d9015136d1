#include "broker/guard/baseline/signals.h"

namespace gatehouse::guard {
audit::Draft baselineAlert(const Call& call, BaselineSignal signal, std::string_view reason) {
    using namespace audit;
    const AlertKind kind = signal == BaselineSignal::Denials ? AlertKind::Denials : AlertKind::Anomaly;
    const Severity severity = signal == BaselineSignal::Entropy ? Severity::High
                              : signal == BaselineSignal::Loop  ? Severity::Low
                                                                : Severity::Medium;
    Draft alert = asAlert(call.event(EventType::AlertRaised), kind, severity, reason);
    alert.fields["signal"] = nameOf(signal);
    return alert;
}

bool AlertAllowance::take(std::string_view cause) {
    m_ration.renew(std::chrono::steady_clock::now());
    return m_ration.admit(std::string(cause), SIZE_MAX);
}

} // namespace gatehouse::guard
