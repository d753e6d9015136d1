#pragma once

#include "broker/consent/grant_book.h"
#include "sandbox/os/fd.h"

// Who is at the other end of a socket, as the kernel tells it.
namespace gatehouse::server {

/// Refuses another user.
Result<consent::Person> identifyUser(const Fd& socket);

/// Refuses another user, and any process in another user namespace, as every sandbox is.
Result<consent::Person> identifyPerson(const Fd& socket);

} // namespace gatehouse::server
