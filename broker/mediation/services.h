#pragma once

#include "broker/attest/gauge.h"
#include "broker/consent/desk.h"
#include "broker/mediation/reviews.h"

namespace gatehouse::mediation {

/// What all the sessions of one broker share.
struct Services {
    Services(Loop& eventLoop, const protocol::Home& where, audit::Writer& writer,
             std::vector<protocol::Grant> remembered)
        : loop(eventLoop),
          home(where),
          log(loop, writer),
          policy(loop, log, home),
          grants(loop, log, home.inState(consent::kGrantsFile), std::move(remembered)),
          desk(loop, log, grants),
          reviews(loop, home, log, policy),
          gauge(home, "/proc/self/exe") {}

    Loop& loop;
    const protocol::Home home;
    audit::Recorder log;
    PolicySource policy;
    consent::GrantBook grants;
    consent::Desk desk;
    Reviews reviews;
    attest::Gauge gauge;
    std::map<std::string, attest::Measurements>
        measured; ///< What each open session's `session.started` says.
};

} // namespace gatehouse::mediation
