#include "sandbox/overlay.h"

namespace gatehouse::sandbox {

Result<Overlay> Overlay::mount(const std::string& workerProgram, const std::string& folder,
                               const std::string& store) {
    Overlay overlay;
    overlay.m_keeper = TRY(WorkerLink::start(workerProgram, Role::Keeper));
    Parcel mounted = TRY(overlay.m_keeper.ask({{"folder", folder}, {"store", store}}));
    overlay.m_control = std::move(mounted.descriptors.at(0));
    return overlay;
}

Result<> Overlay::hide(const std::vector<std::string>& paths) const {
    TRY(m_keeper.ask({{"hide", toJson(paths)}}));
    return {};
}

Result<Fd> Overlay::lend(const std::string& relative, Loan loan) const {
    Parcel lent = TRY(m_keeper.ask({{"lend", relative}, {"as", nameOf(loan)}}));
    return std::move(lent.descriptors.at(0));
}

} // namespace gatehouse::sandbox
