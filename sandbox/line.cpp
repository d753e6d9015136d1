#include "sandbox/line.h"

namespace gatehouse::sandbox {

bool isSynthetic(const Address& address) {
    return address.isIn(Address::fromV4(kOwnAddress), kSyntheticBits);
}

Result<> send(const Channel& line, const Attempt& attempt) {
    json::object body{
        {"outlet", nameOf(attempt.outlet)}, {"address", attempt.address.text()}, {"port", attempt.port}};
    if (attempt.hold) body["hold"] = *attempt.hold;
    return attempt.socket ? line.send(body, {attempt.socket.get()}) : line.send(body);
}

Result<> send(const Channel& line, const Release& release) {
    return line.send({{"hold", release.hold}, {"errno", release.error}});
}

Result<Attempt> receiveAttempt(const Channel& line) {
    Parcel parcel = TRY(line.receive());
    return Attempt{enumAt<Outlet>(parcel.body, "outlet").value_or(Outlet::Tcp),
                   Address::parse(textAt(parcel.body, "address")).value_or(Address()),
                   static_cast<Port>(integerAt(parcel.body, "port").value_or(0)),
                   integerAt(parcel.body, "hold"),
                   parcel.descriptors.empty() ? Fd() : std::move(parcel.descriptors.front())};
}

Result<Release> receiveRelease(const Channel& line) {
    const Parcel parcel = TRY(line.receive());
    return Release{integerAt(parcel.body, "hold").value_or(0),
                   static_cast<int>(integerAt(parcel.body, "errno").value_or(0))};
}

} // namespace gatehouse::sandbox
