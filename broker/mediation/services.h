#pragma once

#include "broker/consent/desk.h"
#include "broker/mediation/policy_source.h"
#include "broker/stage/stages.h"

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
          stages(loop, home) {}

    Loop& loop;
    const protocol::Home home;
    audit::Recorder log;
    PolicySource policy;
    consent::GrantBook grants;
    consent::Desk desk;
    stage::Stages stages;
};

} // namespace gatehouse::mediation
