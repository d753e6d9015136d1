#include "sandbox/overlay.h"

#include "sandbox/os/files.h"

namespace gatehouse::sandbox {
namespace {

/// As many edits as one message carries, and as the keeper gets through well before it counts as stuck.
struct EditBatch {
    static constexpr std::size_t kMaxEdits = 1000;
    static constexpr std::int64_t kMaxBytes = 64 * 1024 * 1024;

    json::array edits;
    std::vector<int> descriptors;
    std::int64_t bytes = 0;

    Result<> add(const Edit& edit) {
        json::object fields{
            {"path", edit.path}, {"kind", nameOf(edit.kind)}, {"mode", edit.mode}, {"target", edit.target}};
        if (edit.contents) {
            fields["contents"] = descriptors.size();
            descriptors.push_back(edit.contents.get());
            bytes += TRY(statusOf(edit.contents)).st_size;
        }
        edits.push_back(std::move(fields));
        return {};
    }

    bool isFull() const {
        return edits.size() == kMaxEdits || descriptors.size() == Channel::kMaxDescriptors ||
               bytes >= kMaxBytes;
    }
};

} // namespace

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

Result<> Overlay::put(const std::vector<Edit>& edits) const {
    for (auto next = edits.begin(); next != edits.end();) {
        EditBatch batch;
        while (next != edits.end() && !batch.isFull())
            TRY(batch.add(*next++));
        TRY(m_keeper.ask({{"put", std::move(batch.edits)}}, batch.descriptors));
    }
    return {};
}

} // namespace gatehouse::sandbox
