#pragma once

#include "broker/net/http/headers.h"
#include "broker/net/http/redactor.h"
#include "broker/net/http/request.h"
#include "broker/net/passage.h"

namespace gatehouse::net {

/// Readies the headers of a request for the passage's own host: the caller has checked `Host`.
/// Each placeholder in its bound header becomes the real value, once Passage::useSecret has allowed that, and
/// `redactor` learns what to hide. If any secret is bound to the host, the reply is asked for whole and
/// uncompressed. After an error the request must not go out; a Refused one has set `refusedBy`.
Task<Result<>> lendSecrets(Passage& passage, Scheme scheme, std::string_view method, Headers& headers,
                           Redactor& redactor);

/// Asks for a reply in which an echo would show: whole and uncompressed.
void askForPlainReply(Headers& request);

/// Teaches it each of Passage::knownSecrets().
void learnSecrets(const Passage& passage, Redactor& redactor);

/// Fails if a reply with these headers has a body in which an echo could not be seen.
Result<> checkReadable(const Headers& reply);

} // namespace gatehouse::net
