#include "broker/stage/git/refs.h"

#include "sandbox/os/paths.h"

#include <git2/refs.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace gatehouse::stage::git {
namespace {

constexpr std::string_view kSymbolic = "ref: ";
constexpr std::size_t kMaxRefBytes = 1024;
constexpr std::size_t kMaxStagedRefs = 20'000;

bool isRefFile(const std::string& relative) {
    return isHead(relative) || (relative.starts_with("refs/") && !relative.ends_with(".lock"));
}

std::string looseValue(std::string_view text) {
    text = text.substr(0, text.find_first_of("\r\n"));
    return isId(text) || text.starts_with(kSymbolic) ? std::string(text) : "";
}

std::string stagedLooseValue(const Site& site, StagedView& view, const std::string& ref) {
    return looseValue(readStaged(view, site.path(ref), kMaxRefBytes).value_or(std::nullopt).value_or(""));
}

/// Empty for a comment, and for the line that peels a tag.
std::string refOnLine(std::string_view line) {
    const bool namesOne = isId(line.substr(0, kIdLength)) && line.substr(kIdLength).starts_with(" refs/");
    return namesOne ? std::string(line.substr(kIdLength + 1)) : "";
}

Refs parsePacked(const std::optional<std::string>& text) {
    Refs refs;
    if (!text) return refs;
    for (const auto part : std::views::split(*text, '\n')) {
        const std::string_view line(part.begin(), part.end());
        if (const std::string ref = refOnLine(line); !ref.empty()) refs[ref] = line.substr(0, kIdLength);
    }
    return refs;
}

/// A name from a staged packed-refs file becomes a path, so it must not be able to lead anywhere.
bool isValidRef(const std::string& ref) {
    constexpr std::size_t kMaxNameBytes = 240; // leaves room for ".lock"
    if (componentsOf(ref).size() < 3 && ref != kStash) return false;
    startLibrary();
    int isValid = 0;
    return ref.size() <= kMaxNameBytes && !ref.contains('\0') && !ref.contains('\x7f') &&
           git_reference_name_is_valid(&isValid, ref.c_str()) == 0 && isValid != 0;
}

} // namespace

bool isHead(const std::string& ref) {
    return ref == "HEAD" || (baseName(ref) == "HEAD" && parentOf(parentOf(ref)) == "worktrees");
}

std::string valueOf(const Refs& refs, const std::string& ref) {
    const auto found = refs.find(ref);
    return found == refs.end() ? "" : found->second;
}

void assign(Refs& refs, const std::string& ref, const std::string& value) {
    if (value.empty())
        refs.erase(ref);
    else
        refs[ref] = value;
}

std::string targetOf(const Refs& refs, const std::string& ref) {
    const std::string value = valueOf(refs, ref);
    return value.starts_with(kSymbolic) ? value.substr(kSymbolic.size()) : "";
}

Id resolve(const Refs& refs, std::string ref) {
    constexpr int kMaxHops = 5;
    for (int hop = 0; hop < kMaxHops; ++hop, ref = targetOf(refs, ref))
        if (std::string value = valueOf(refs, ref); isId(value)) return value;
    return {};
}

Refs overlaid(Refs refs, const Refs& changes) {
    for (const auto& [ref, value] : changes)
        assign(refs, ref, value);
    return refs;
}

bool canBeMade(const Refs& refs, const std::string& ref) {
    if (!isValidRef(ref) || branchName(ref).starts_with('-') || branchName(ref) == "HEAD") return false;
    for (std::string folder = ref; !folder.empty(); folder = parentOf(folder))
        if (refs.contains(folder)) return false;
    const auto below = refs.lower_bound(ref + '/');
    return below == refs.end() || !below->first.starts_with(ref + '/');
}

Result<Refs> readRealRefs(const Site& site) {
    if (!site.isReal) return Refs();
    // Loose ones first: git writes packed-refs before it removes them, so none is missed.
    Refs refs;
    for (const auto& [path, kind] : TRY(listReal(site.path("refs"))))
        if (const std::string ref = "refs/" + path; kind == FileKind::File && isRefFile(ref))
            assign(refs, ref, looseValue(realLine(site.path(ref))));
    refs.merge(parsePacked(TRY(readReal(site.path("packed-refs"), kMaxPackedRefsBytes))));
    assign(refs, "HEAD", looseValue(realLine(site.path("HEAD"))));
    for (const Checkout& checkout : site.checkouts)
        assign(refs, checkout.head(), looseValue(realLine(site.path(checkout.head()))));
    return refs;
}

Result<Refs> readStagedRefs(const Site& site, StagedView& view) {
    const std::string packedPath = site.path("packed-refs");
    const Refs packed = parsePacked(TRY(readStaged(view, packedPath, kMaxPackedRefsBytes)));
    Refs staged;
    if (site.isStaged("packed-refs")) {
        // What was merely copied from the person's file is not the agent's doing.
        std::optional<std::string> baseText = view.baseOf(packedPath);
        if (!baseText) baseText = TRY(readReal(packedPath, kMaxPackedRefsBytes));
        const Refs base = parsePacked(baseText);
        for (const Refs* side : {&packed, &base})
            for (const std::string& ref : *side | std::views::keys)
                if (valueOf(packed, ref) != valueOf(base, ref) && isValidRef(ref) &&
                    realLine(site.path(ref)).empty())
                    staged[ref] = valueOf(packed, ref);
    }
    for (const std::string& ref : site.staged | std::views::filter(isRefFile)) {
        if (staged.size() >= kMaxStagedRefs) break;
        const std::string loose = stagedLooseValue(site, view, ref);
        if (isHead(ref) || isValidRef(ref)) staged[ref] = loose.empty() ? valueOf(packed, ref) : loose;
    }
    if (staged.size() >= kMaxStagedRefs)
        return refuse("the agent changed {} refs or more, which is the limit", kMaxStagedRefs);
    return staged;
}

Refs baseRefs(const Site& site, StagedView& view, const Refs& real, const Refs& staged) {
    if (staged.empty()) return real;
    const std::string packedPath = site.path("packed-refs");
    std::optional<std::string> packedText =
        site.isStaged("packed-refs") ? view.baseOf(packedPath) : std::nullopt;
    if (!packedText) packedText = readReal(packedPath, kMaxPackedRefsBytes).value_or(std::nullopt);
    const Refs packed = parsePacked(packedText);
    Refs base = real;
    for (const std::string& ref : staged | std::views::keys) {
        const std::optional<std::string> loose = site.isStaged(ref) ? view.baseOf(site.path(ref)) : "";
        if (loose) assign(base, ref, loose->empty() ? valueOf(packed, ref) : looseValue(*loose));
    }
    return base;
}

std::string filterPacked(std::string_view packed, const std::function<bool(const std::string&)>& keeps) {
    std::string text;
    bool isKept = true;
    for (const auto part : std::views::split(packed, '\n')) {
        const std::string_view line(part.begin(), part.end());
        if (const std::string ref = refOnLine(line); !ref.empty()) isKept = keeps(ref);
        if (isKept && !line.empty()) text.append(line).append("\n");
    }
    return text;
}

Result<> stageRefs(const Site& site, StagedView& view, const Refs& real, const Refs& agents,
                   const Refs& wanted) {
    const bool isBusy = view.isBusy();
    const auto mustStay = [&](const std::string& ref) {
        return isBusy && valueOf(agents, ref) == valueOf(wanted, ref);
    };
    if (isBusy && agents != wanted && overlaid(real, TRY(readStagedRefs(site, view))) != agents)
        return overtaken();
    std::set<std::string> refs;
    for (const Refs* side : {&real, &wanted})
        for (const std::string& ref : *side | std::views::keys)
            if (valueOf(real, ref) != valueOf(wanted, ref)) refs.insert(ref);
    std::vector<std::string> shownAgain;
    for (const std::string& ref : site.staged | std::views::filter(isRefFile))
        if (!refs.contains(ref) && !mustStay(ref)) shownAgain.push_back(site.path(ref));

    for (const std::string& ref : refs) {
        if (mustStay(ref)) continue;
        const std::string value = valueOf(wanted, ref);
        if (value.empty() && view.open(site.path(ref))) TRY(view.put(site.path(ref), std::nullopt));
        if (!value.empty() && stagedLooseValue(site, view, ref) != value)
            TRY(view.put(site.path(ref), value + '\n'));
    }

    const std::string packedPath = site.path("packed-refs");
    // While git runs, its packed-refs is replaced only if it hides the person's. Each ref of its own must be
    // loose first.
    const bool isPackedStale =
        site.isStaged("packed-refs") &&
        view.baseOf(packedPath) != TRY(readReal(packedPath, kMaxPackedRefsBytes)).value_or("");
    if (isBusy && isPackedStale)
        for (const std::string& ref : refs)
            if (wanted.contains(ref) && !view.open(site.path(ref)))
                TRY(view.put(site.path(ref), wanted.at(ref) + '\n'));
    if (isBusy ? isPackedStale : !refs.empty() || site.isStaged("packed-refs")) {
        const std::string packed = TRY(readReal(packedPath, kMaxPackedRefsBytes)).value_or("");
        const std::string left =
            filterPacked(packed, [&](const std::string& ref) { return wanted.contains(ref); });
        if (left == packed)
            shownAgain.push_back(packedPath);
        else if (TRY(readStaged(view, packedPath, kMaxPackedRefsBytes)) != left)
            TRY(view.put(packedPath, left));
    }
    return shownAgain.empty() ? Result<>() : view.revert(shownAgain);
}

} // namespace gatehouse::stage::git
