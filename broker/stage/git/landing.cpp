#include "broker/stage/git/landing.h"

#include "broker/protocol/text.h"
#include "broker/stage/git/edits.h"
#include "broker/stage/git/index.h"
#include "broker/stage/git/reconcile.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

constexpr std::string_view kNewSettings =
    "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n";

/// One real branch that an apply moved or made.
struct Move {
    std::string source;
    std::string target;
    Id from;
    Id to;
    Id known;            ///< The real `source`, as `to` last took it in.
    bool wasNew = false; ///< No real branch had `to` before.
};

struct Memo {
    std::string folder;
    std::vector<Move> moves;
    std::string agentsHead; ///< What the agent's HEAD held.
    std::string head;       ///< And the person's.
    Id indexFrom;
    Id indexTo;       ///< Empty if the index was left alone.
    std::string pack; ///< Set where the apply made the repository.
};

json::object written(const Memo& memo) {
    json::array moves;
    for (const Move& move : memo.moves)
        moves.push_back(json::object{{"source", move.source},
                                     {"target", move.target},
                                     {"from", move.from},
                                     {"to", move.to},
                                     {"known", move.known},
                                     {"was_new", move.wasNew}});
    return {{"folder", memo.folder}, {"moves", std::move(moves)},    {"agents_head", memo.agentsHead},
            {"head", memo.head},     {"index_from", memo.indexFrom}, {"index_to", memo.indexTo},
            {"pack", memo.pack}};
}

Memo readMemo(const json::object& object) {
    Memo memo{textAt(object, "folder"),      {},
              textAt(object, "agents_head"), textAt(object, "head"),
              textAt(object, "index_from"),  textAt(object, "index_to"),
              textAt(object, "pack")};
    for (const json::value& value : arrayAt(object, "moves"))
        if (const json::object* move = value.if_object())
            memo.moves.push_back({textAt(*move, "source"), textAt(*move, "target"), textAt(*move, "from"),
                                  textAt(*move, "to"), textAt(*move, "known"), flagAt(*move, "was_new")});
    return memo;
}

/// Where the pack of a repository that an undo removes waits to be staged again.
std::string undonePack(const Scope& scope, const Memo& memo, std::string_view ending) {
    return fmt::format("{}/undone/{}{}", storeOf(scope, memo.folder), memo.pack, ending);
}

class Lander {
public:
    Lander(Repository& repository, const std::vector<Offer>& offers, Landing& landing)
        : m_repository(repository),
          m_site(repository.site),
          m_home(*m_site.home),
          m_offers(offers),
          m_notes(landing.notes),
          m_edits(repository.scope, m_site, repository.objects, landing.plan),
          m_memo{.folder = m_site.folder,
                 .agentsHead = valueOf(repository.agents, m_home.head()),
                 .head = valueOf(repository.real, m_home.head())} {}

    Result<json::object> run() {
        std::set<Id> missing;
        for (const Offer& offer : m_offers)
            missing.insert(offer.contents->missing.begin(), offer.contents->missing.end());
        const std::string pack =
            missing.empty() ? "" : TRY(m_edits.addPack({missing.begin(), missing.end()}));
        if (!m_site.isReal) TRY(makeRepository(pack));

        const Offer* checkedOut = nullptr;
        for (const Offer& offer : m_offers) {
            const Id& tip = offer.staged.tip;
            const bool hasOwnMerge = tip != valueOf(m_repository.agents, offer.source);
            const Move move{offer.source,
                            offer.target,
                            valueOf(m_repository.real, offer.target),
                            tip,
                            hasOwnMerge ? offer.start : valueOf(m_repository.known, offer.source),
                            m_repository.isAgentsWork(tip)};
            if (m_memo.head == "ref: " + move.target) checkedOut = &offer;
            TRY(m_edits.moveBranch(move.target, move.from, tip, checkedOut == &offer ? &m_home : nullptr,
                                   "apply"));
            m_memo.moves.push_back(move);
            m_notes.push_back(noteOn(offer));
        }
        if (checkedOut)
            TRY(moveIndex(valueOf(m_repository.real, checkedOut->target), checkedOut->staged.tip));
        if (const Offer* current = agentsCurrent(); current && !checkedOut) noteHowToGoOn(*current);
        if (checkedOut) noteUncommitted(*checkedOut);
        return written(m_memo);
    }

private:
    /// The offer whose files are those in the stage.
    const Offer* agentsCurrent() const {
        const auto found = std::ranges::find_if(m_offers, [&](const Offer& offer) {
            return offer.source == m_home.head() || m_memo.agentsHead == "ref: " + offer.source;
        });
        return found == m_offers.end() ? nullptr : &*found;
    }

    /// Nothing of it comes from the agent but its commits and the name of a branch.
    Result<> makeRepository(const std::string& pack) {
        const Offer* current = agentsCurrent();
        m_memo.head = "ref: " + (current ? *current : m_offers.front()).target;
        m_memo.pack = pack;
        TRY(m_edits.write("HEAD", m_memo.head + '\n'));
        TRY(m_edits.write("config", std::string(kNewSettings)));
        for (const char* folder : {"objects/info", "refs/tags"})
            TRY(m_edits.makeFolder(folder));
        m_notes.push_back(fmt::format("A new git repository was made in {}.", m_home.top));
        return {};
    }

    std::string noteOn(const Offer& offer) const {
        const std::size_t count = offer.staged.branch.commits.size();
        const std::string commits = fmt::format("{} commit{}", count, count == 1 ? "" : "s");
        const std::string target = m_repository.label(offer.target);
        if (!offer.detour.empty())
            return fmt::format("{} landed on the branch {}, because {}.", commits, target, offer.detour);
        if (m_repository.real.contains(offer.target))
            return fmt::format("The branch {} moved forward by {}.", target, commits);
        return fmt::format("The new branch {} has {}.", target, commits);
    }

    Result<> moveIndex(const Id& from, const Id& to) {
        const std::vector<std::string> kept = TRY(m_edits.moveIndex(m_home, from, to));
        m_memo.indexFrom = from;
        m_memo.indexTo = to;
        if (!kept.empty())
            m_notes.push_back(fmt::format(
                "Your index keeps what you staged for {}{}, which the commits change too.", kept.front(),
                kept.size() > 1 ? fmt::format(" and {} more", kept.size() - 1) : ""));
        return {};
    }

    /// The files arrive while HEAD stays, and git neither switches nor merges over them.
    void noteHowToGoOn(const Offer& offer) {
        const std::string git =
            isWithin(m_repository.scope.workspace, m_home.top)
                ? "git"
                : protocol::shellLine({"git", "-C", m_repository.scope.shown(m_home.top)});
        m_notes.push_back(fmt::format(
            "Your HEAD has not moved, so git shows their files as uncommitted changes. To take up the "
            "commits, set those aside with `{0} stash -u`, then run `{0} switch {1}` or `{0} merge {1}`.",
            git, protocol::shellLine({branchName(offer.target)})));
    }

    /// The review showed the working files, which may have moved on since the last commit.
    void noteUncommitted(const Offer& offer) {
        std::vector<std::string> paths;
        for (const auto& [relative, node] : offer.contents->latest)
            if (const std::string path = joinPath(m_home.top, relative);
                !isInWorkingFile(m_repository.view, path, node))
                paths.push_back(m_repository.scope.shown(path));
        if (!paths.empty())
            m_notes.push_back(fmt::format(
                "What is committed for {}{} differs from the working file; `git diff` shows how.",
                paths.front(), paths.size() > 1 ? fmt::format(" and {} more", paths.size() - 1) : ""));
    }

    Repository& m_repository;
    const Site& m_site;
    const Checkout& m_home;
    const std::vector<Offer>& m_offers;
    std::vector<std::string>& m_notes;
    Edits m_edits;
    Memo m_memo;
};

Result<> checkNotBuiltOn(const Site& site, Objects& objects, const Refs& real, const Memo& memo,
                         const Move& move) {
    const std::string name = branchName(move.target);
    const Id now = valueOf(real, move.target);
    if (now != move.to && now != move.from)
        return refuse("nothing was undone, since the branch {} has moved since the apply", name);
    if (const Checkout* checkout = checkoutOn(site, real, move.target);
        checkout && (!site.home || checkout->own != site.home->own || memo.head != "ref: " + move.target))
        return refuse("nothing was undone, since the branch {} is now checked out in {}; switch back first",
                      name, checkout->top);
    for (const auto& [ref, value] : real) {
        const bool isOurs = std::ranges::count(memo.moves, ref, &Move::target) > 0;
        if (move.wasNew && !isOurs && !ref.starts_with("refs/stash") && isId(value) &&
            isAncestor(objects, move.to, objects.peel(value).value_or(value)))
            return refuse("nothing was undone, since {} now has the commits of {}", branchName(ref), name);
    }
    return {};
}

/// Removes a repository that an apply made, unless the person has put anything of their own in it.
Result<bool> removeIfUntouched(const Scope& scope, const Site& site, const Memo& memo, Edits& edits) {
    if (memo.pack.empty() || TRY(readReal(site.path("config"), kMaxPackedRefsBytes)) != kNewSettings)
        return false;
    const std::string pack = "objects/pack/" + memo.pack;
    std::set<std::string> ours{"HEAD", "config", "index", "logs/HEAD", pack + ".pack", pack + ".idx"};
    for (const Move& move : memo.moves)
        ours.insert({move.target, "logs/" + move.target});
    const auto found = TRY(listReal(site.folder));
    if (std::ranges::any_of(found, [&](const auto& entry) {
            return entry.second != FileKind::Folder && !ours.contains(entry.first);
        }))
        return false;

    for (const char* ending : {".pack", ".idx"}) {
        const auto bytes = readReal(site.path(pack + ending), kMaxObjectBytes);
        if (!bytes || !*bytes) return false;
        TRY(writePrivate(undonePack(scope, memo, ending), **bytes));
    }
    for (const std::string& path : found | std::views::keys)
        TRY(edits.remove(path));
    TRY(edits.remove(""));
    return true;
}

/// Stages a repository that the undo removed, with an index that matches its HEAD.
Result<> stageRepository(const Scope& scope, StagedView& view, const Memo& memo) {
    const auto putIfMissing = [&](const std::string& relative, const std::string& bytes) {
        const std::string path = joinPath(memo.folder, relative);
        return view.open(path) ? Result<>() : view.put(path, bytes);
    };
    for (const char* ending : {".pack", ".idx"})
        TRY(putIfMissing("objects/pack/" + memo.pack + ending,
                         TRY(readFile(undonePack(scope, memo, ending), kMaxObjectBytes))));
    TRY(removeTree(parentOf(undonePack(scope, memo, ""))));
    TRY(putIfMissing("HEAD", memo.agentsHead + '\n'));
    TRY(putIfMissing("config", std::string(kNewSettings)));
    for (const Move& move : memo.moves)
        TRY(putIfMissing(isHead(move.source) ? move.target : move.source, move.to + '\n'));

    Repository repository(scope, view, memo.folder);
    Slots slots;
    for (const FileChange& change : TRY(Differ(repository.objects).between({}, memo.indexTo)))
        slots[change.path] = Slot(change.after);
    return putIfMissing("index",
                        TRY(TRY(Index::parse("", 0, joinPath(repository.store, "index"))).rewrite(slots)));
}

} // namespace

Result<json::object> planLanding(Repository& repository, const std::vector<Offer>& offers, Landing& landing) {
    return Lander(repository, offers, landing).run();
}

Result<> planTakingBack(const Scope& scope, const json::object& stored, Landing& landing) {
    const Memo memo = readMemo(stored);
    const Site site = realSiteAt(scope, memo.folder);
    if (!site.isReal) return {};
    if (!memo.indexTo.empty() && site.home && isPersonInOperation(site, *site.home))
        return refuse("nothing was undone, since {} is in the middle of a merge, a rebase or the like; "
                      "finish that first",
                      site.home->top);
    const Refs real = TRY(readRealRefs(site));
    Objects objects(site, nullptr, joinPath(storeOf(scope, site.folder), "objects"));
    for (const Move& move : memo.moves)
        TRY(checkNotBuiltOn(site, objects, real, memo, move));

    Edits edits(scope, site, objects, landing.plan);
    if (TRY(removeIfUntouched(scope, site, memo, edits))) {
        landing.notes.push_back(
            fmt::format("The new git repository in {} was removed.", parentOf(site.folder)));
        return {};
    }
    std::vector<std::string> removed;
    for (const Move& move : memo.moves) {
        if (valueOf(real, move.target) == move.from) continue;
        if (move.from.empty())
            removed.push_back(move.target);
        else
            TRY(edits.moveBranch(move.target, move.to, move.from, checkoutOn(site, real, move.target),
                                 "undo"));
        landing.notes.push_back(fmt::format("The branch {} {}.", labelOf(scope, site, move.target),
                                            move.from.empty() ? "was removed" : "moved back"));
    }
    TRY(edits.removeBranches(removed));
    if (!memo.indexTo.empty() && site.home && valueOf(real, site.home->head()) == memo.head)
        TRY(edits.moveIndex(*site.home, memo.indexTo, memo.indexFrom));
    return {};
}

Result<> stageAgain(const Scope& scope, StagedView& view, const json::object& stored) {
    const Memo memo = readMemo(stored);
    if (!realExists(memo.folder)) return memo.pack.empty() ? Result<>() : stageRepository(scope, view, memo);
    Repository repository(scope, view, memo.folder);
    TRY(repository.load());
    if (!repository.site.home) return {};
    const std::string head = repository.site.home->head();

    Wishes wishes;
    for (const Move& move : memo.moves) {
        const Id current =
            repository.staged.contains(move.source) ? resolve(repository.agents, move.source) : "";
        const bool hasNewerWork = !current.empty() && repository.isAgentsWork(current);
        // Newer work either has these commits under it, or needs the name for itself.
        const bool hasThem = hasNewerWork && isAncestor(repository.objects, move.to, current);
        wishes.known[move.target] = valueOf(repository.real, move.target);
        if (!hasNewerWork && isBranch(move.source)) wishes.known[move.source] = move.known;
        if (hasThem) continue;
        if (!hasNewerWork && (!isHead(move.source) || move.source == head))
            wishes.refs[move.source] = move.to;
        else
            wishes.refs[repository.ownBranch(overlaid(repository.agents, wishes.refs), "undone")] = move.to;
        if (!hasNewerWork && memo.agentsHead == "ref: " + move.source) wishes.refs[head] = memo.agentsHead;
    }
    TRY(reconcile(repository, wishes));
    return {};
}

} // namespace gatehouse::stage::git
