// Bundles: the tar file as it is, and its members in a sound one, which few changes to a tar file would
// leave.

#include "broker/audit/export/bundle.h"
#include "broker/audit/export/export.h"
#include "broker/audit/export/unpack.h"
#include "broker/audit/note.h"
#include "broker/audit/writer.h"
#include "sandbox/os/files.h"
#include "tests/fuzz/target.h"

#include <sys/mman.h>

#include <numeric>
#include <ranges>
#include <thread>

namespace gatehouse::fuzz {
namespace {

constexpr std::size_t kBlock = 512;
constexpr std::size_t kSizeAt = 124;
constexpr std::size_t kChecksumAt = 148;
constexpr std::size_t kMagicAt = 257;
constexpr char kMemberMark = '\f'; ///< Before each member's name, which a line feed parts from its bytes.

std::size_t inWholeBlocks(std::size_t size) {
    return (size + kBlock - 1) / kBlock * kBlock;
}

std::string withRightChecksums(std::string tar) {
    for (std::size_t at = 0; at + kBlock <= tar.size(); at += kBlock) {
        if (tar.compare(at + kMagicAt, 5, "ustar") != 0) continue;
        tar.replace(at + kChecksumAt, 8, 8, ' ');
        const auto* header = audit::readable(tar) + at;
        tar.replace(at + kChecksumAt, 7,
                    fmt::format("{:06o}", std::accumulate(header, header + kBlock, 0)) + '\0');
    }
    return tar;
}

std::string tarOf(std::string_view members) {
    std::string tar;
    for (const auto member : std::views::split(members, kMemberMark) | std::views::drop(1)) {
        const auto [name, bytes] = firstLineAndRest({member.begin(), member.end()});
        std::string header(kBlock, '\0');
        name.copy(header.data(), 100);
        header.replace(kSizeAt, 11, fmt::format("{:011o}", bytes.size()));
        header.replace(kMagicAt, 8, fmt::format("ustar{}00", '\0'));
        tar.append(header).append(bytes);
        tar.resize(inWholeBlocks(tar.size()));
    }
    return tar.append(2 * kBlock, '\0');
}

std::string membersOf(const std::string& tar) {
    std::string members;
    for (std::size_t at = 0; tar.at(at) != '\0';) {
        const std::size_t size = std::stoul(tar.substr(at + kSizeAt, 12), nullptr, 8);
        members += fmt::format("{}{}\n{}", kMemberMark, &tar[at], tar.substr(at + kBlock, size));
        at += kBlock + inWholeBlocks(size);
    }
    return members;
}

bool runBundleTar(std::string_view input) {
    const Fd file = expectValue(own(::memfd_create("bundle", MFD_CLOEXEC), "make a file in memory"));
    expectValue(writeAll(file.get(), withRightChecksums(std::string(input))));
    const auto bundle = audit::verifyBundle(pathOf(file));
    expect(bundle || bundle.error().fault == Fault::BadInput, "damage is an answer, and no failure");
    if (!bundle) return false;
    expect(bundle->verdict.ok == bundle->verdict.reason.empty(), "what is not sound has a reason");
    if (bundle->verdict.ok) {
        const auto head = expectValue(audit::SignedCheckpoint::parse(bundle->checkpoint));
        expect(head.isFrom(expectValue(audit::VerifierKey::parse(firstLineAndRest(bundle->key).first))),
               "a sound bundle is signed");
        expect(bundle->scope != audit::BundleScope::Full || bundle->eventsRoot == head.checkpoint.root,
               "a full bundle has the events that were signed");
    }
    // Unpacking makes a database, which takes as long as verifying a hundred times.
    if (!bundle->refusal && std::hash<std::string_view>()(input) % 64 == 0) {
        const auto unpacked = audit::unpackBundle(pathOf(file), *bundle);
        expect(!bundle->verdict.ok || (unpacked && unpacked->fits(*bundle)), "a sound bundle can be browsed");
    }
    return bundle->verdict.ok;
}

bool runBundleMembers(std::string_view input) {
    return runBundleTar(tarOf(input));
}

/// Gives a time after the first event and before the others.
Time writeShortLog(const protocol::Home& home) {
    using audit::EventType;
    const auto writer = expectValue(audit::Writer::open(home));
    const auto append = [&](std::vector<audit::Draft> drafts) {
        const audit::Seq size = writer->size() + std::ssize(drafts);
        writer->append(std::move(drafts), [](Result<audit::Seq> first) { expectValue(std::move(first)); });
        do
            std::this_thread::sleep_for(Duration(2));
        while (writer->size() < size);
    };
    append({{EventType::BrokerStarted}});
    const Time between = currentTime();
    const json::object call{{"agent", "coder"}, {"session", "s-1"}, {"call", "c-1"}, {"tool", "run_command"}};
    append({{EventType::CallStarted, call, {{"arguments", R"({"command":"true"})"}}},
            {EventType::CallFinished, call, {{"result", "done"}}}});
    return between;
}

/// One of each scope.
Seeds bundleTarSeeds() {
    const auto folder = expectValue(audit::PassingHome::make());
    const Time between = writeShortLog(folder->home());
    Seeds seeds;
    for (const audit::Filter& filter :
         {audit::Filter{}, audit::Filter{.since = between}, {.agent = "coder"}}) {
        std::string& tar = seeds.emplace_back();
        expectValue(audit::exportLog(
            folder->home(), {.format = audit::ExportFormat::Bundle, .filter = filter, .withPayloads = true},
            [&](std::string_view bytes) {
                tar += bytes;
                return Result<>();
            }));
    }
    return seeds;
}

Seeds bundleMemberSeeds() {
    Seeds seeds = bundleTarSeeds();
    for (std::string& seed : seeds)
        seed = membersOf(seed);
    return seeds;
}

} // namespace

GATEHOUSE_FUZZ("bundle-tar", runBundleTar, bundleTarSeeds)
GATEHOUSE_FUZZ("bundle-members", runBundleMembers, bundleMemberSeeds)

} // namespace gatehouse::fuzz
