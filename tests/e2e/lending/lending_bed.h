#pragma once

#include "tests/e2e/gate/gate_bed.h"

namespace gatehouse::test {

constexpr const char* kLentValue = "sk-live-7Qw9ZrT2mVx8Lp4N";

/// A gate bed whose agent has the secret TOKEN.
class LendingBed : public GateBed {
public:
    /// Binds TOKEN to these hosts, with further options of `gatehouse secret set`.
    void bind(const std::vector<std::string>& hosts, std::vector<std::string> options = {}) const;

    /// Replaces the policy's rules, and keeps the secret in it.
    void lendUnder(std::string_view rules) const;

    /// One header of the web server's latest request.
    std::string lastHeader(std::string_view name = "authorization") const;
};

/// Allows the web server's names, and the use of TOKEN.
std::string allowLending();

/// What shows in place of kLentValue.
std::string maskedValue();

} // namespace gatehouse::test
