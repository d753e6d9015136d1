#pragma once

#include "broker/guard/context.h"
#include "broker/guard/screen/judgement.h"

namespace gatehouse::guard {

/// Has the policy's guard model judge a text, in pieces that fit a small model. The endpoint is the person's
/// own setting, so it is reached from the desktop, past no gate. An error is a clause that says why there is
/// no judgement: the model failed or was late, the call was stopped, or the text is too long to be called
/// safe.
Task<Result<Judgement>> askGuardModel(net::Facilities& network, Call& call, policy::GuardModel model,
                                      Direction direction, std::string text);

} // namespace gatehouse::guard
