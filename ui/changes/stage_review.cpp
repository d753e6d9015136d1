#include "ui/changes/stage_review.h"

#include "ui/changes/diff_request.h"

#include <QElapsedTimer>

namespace gatehouse::ui {

using protocol::ControlVerb;

StageReview::StageReview(const protocol::Home& home, const Clock& clock) : m_model(clock), m_line(home) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &StageReview::loadIfBehind);
}

void StageReview::open(const StageId& stage) {
    if (std::exchange(m_stage, stage) == stage) return;
    m_problem.clear();
    m_rest.stop();
    present(nullptr);
    reload();
    Q_EMIT changed();
}

void StageReview::setFilter(const QString& filter) {
    m_filter = filter;
    if (!listing()) return;
    m_line.background().run([listing = m_model.tree()->listing(),
                             filter] { return std::make_shared<const ChangeTree>(listing, filter); },
                            [this, filter](Tree tree) {
                                if (filter != m_filter) return;
                                if (tree->listing().get() != listing()) return setFilter(filter);
                                present(std::move(tree));
                                Q_EMIT changed();
                            });
}

void StageReview::setWatched(bool watched) {
    m_watched = watched;
    reload();
}

void StageReview::reload() {
    m_behind = true;
    loadIfBehind();
}

void StageReview::loadIfBehind() {
    if (!m_behind || !m_watched || !m_stage || m_loading || m_rest.isActive()) return;
    m_behind = false;
    m_loading = true;
    QElapsedTimer watch;
    watch.start();
    const auto shown = listing() ? m_model.tree()->listing() : nullptr;
    m_line.ask(
        ControlVerb::ChangesList,
        [stage = *m_stage] { return toJson(protocol::Selection{stage.agent, stage.workspace}); },
        [stage = *m_stage, shown, filter = m_filter](const json::value& reply) {
            auto fresh = std::make_shared<const Listing>(stage, protocol::readReview(fieldsOf(reply)));
            return shown && shown->looksLike(*fresh)
                       ? nullptr
                       : std::make_shared<const ChangeTree>(std::move(fresh), filter);
        },
        [this, stage = *m_stage, filter = m_filter, watch](Result<Tree> tree) {
            m_loading = false;
            if (m_stage != stage || (tree && !*tree && !listing())) return reload();
            // A huge stage that keeps changing gets at most half of the broker's time.
            m_rest.start(static_cast<int>(watch.elapsed()));
            m_problem = tree ? std::string() : tree.error().message;
            if (tree && *tree) {
                present(std::move(*tree));
                if (filter != m_filter) setFilter(m_filter);
                countLines();
            }
            Q_EMIT changed();
        });
}

void StageReview::present(Tree tree) {
    // Freeing 50,000 rows takes long enough to feel.
    m_line.background().run(
        [old = m_model.present(std::move(tree))]() mutable { return !std::exchange(old, nullptr); },
        [](bool /*wasEmpty*/) {});
}

void StageReview::countLines() {
    constexpr std::int64_t kLargestCounted = 256 * 1024;
    const Listing& all = *listing();
    Choice uncounted{m_model.tree()->listing()};
    for (Item item = 0; item < all.size(); ++item)
        if (all.change(item) && all.group(item) < Group::Denied && !m_model.lineCountOf(item) &&
            all.change(item)->size <= kLargestCounted)
            uncounted.items.push_back(item);
    const DiffRequest request(uncounted);
    if (uncounted.items.empty() || request.isTooLarge()) return;
    m_line.ask(
        ControlVerb::ChangesDiff, [request] { return request.write(); },
        [request, uncounted](const json::value& reply) {
            const Diff diff = request.read(reply);
            std::map<std::string, LineCount> counts;
            for (const Item item : uncounted.items) {
                const protocol::Change& file = *uncounted.listing->change(item);
                const auto found = diff.countsByPath().find(file.path);
                counts[file.digest] = found == diff.countsByPath().end() ? LineCount() : found->second;
            }
            return counts;
        },
        [this](auto counts) {
            if (counts) m_model.addLineCounts(std::move(*counts));
        });
}

void StageReview::apply(const Choice& choice, const std::string& message) {
    carryOut(Deed::Apply, [choice, message] { return choice.selection(message); });
}

void StageReview::discard(const Choice& choice, const std::string& message) {
    carryOut(Deed::Discard, [choice, message] { return choice.selection(message); });
}

void StageReview::undo() {
    carryOut(Deed::Undo, [stage = *m_stage] { return protocol::Selection{stage.agent, stage.workspace}; });
}

void StageReview::carryOut(Deed deed, std::function<protocol::Selection()> select) {
    constexpr std::array kVerbs{ControlVerb::ChangesApply, ControlVerb::ChangesDiscard,
                                ControlVerb::ChangesUndo};
    if (std::exchange(m_busy, true)) return;
    Q_EMIT started(deed);
    m_line.ask(
        kVerbs.at(static_cast<std::size_t>(deed)), [select = std::move(select)] { return toJson(select()); },
        [](const json::value& reply) { return protocol::readReceipt(fieldsOf(reply)); },
        [this, deed](const Result<protocol::Receipt>& receipt) {
            m_busy = false;
            m_rest.stop();
            reload();
            Q_EMIT finished({deed, receipt});
        });
}

} // namespace gatehouse::ui

#include "moc_stage_review.cpp"
