#pragma once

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
          reviews(loop, home, log, policy) {}

    Loop& loop;
    const protocol::Home home;
    audit::Recorder log;
    PolicySource policy;
    consent::GrantBook grants;
    consent::Desk desk;
    Reviews reviews;
};

} // namespace gatehouse::mediation
