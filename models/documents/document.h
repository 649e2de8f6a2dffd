#pragma once

#include "core/scenario/scenario.h"
#include "models/files/input.h"
#include "models/filter.h"
#include "models/items/journal_model.h"
#include "models/job.h"

namespace turnscope::models {

/// What the panes show in detail.
struct Selection {
    std::optional<EntryIndex> entry;
    std::optional<ByteRange> highlight = std::nullopt; ///< In the inspected text.
    std::optional<std::size_t> field = std::nullopt;   ///< Which bytes to show, if not the first.
    bool operator==(const Selection &) const = default;
};

/// One open journal, with what the user has selected and filtered in it.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Direction { Forward, Backward };

    Document();

    [[nodiscard]] virtual QString title() const = 0;
    /// The files that this came from, which must never be written over.
    [[nodiscard]] virtual std::vector<files::Path> inputs() const = 0;
    /// A scenario with this journal's identity, if one is known.
    [[nodiscard]] virtual scenario::SharedScenario scenario() const = 0;
    /// Needs an inspection.
    [[nodiscard]] virtual wording::Overview overview() const
    {
        return wording::Overview(*m_inspection);
    }

    /// Null until there is something to show.
    [[nodiscard]] const audit::SharedInspection &inspection() const { return m_inspection; }
    [[nodiscard]] JournalModel &model() { return m_model; }

    [[nodiscard]] const Selection &selection() const { return m_selection; }
    void select(const Selection &selection);
    /// Selects an entry, and drops the filter if that hides it.
    void reveal(const Selection &selection);
    /// Goes to the nearest failure or finding, round the ends. False if there is none.
    bool revealProblem(Direction direction);
    bool revealTurn(Turn turn);
    /// The result of the selected intent, or the intent of the selected result.
    [[nodiscard]] std::optional<EntryIndex> counterpart() const;

    [[nodiscard]] const QString &query() const { return m_query; }
    /// A query that cannot be parsed leaves the filter as it was.
    tl::expected<void, QString> setQuery(const QString &query);
    [[nodiscard]] bool isFiltering() const { return m_filterJob.isRunning(); }

    /// Bookkeeping rows are folded away while there is no query, unless they are asked for.
    [[nodiscard]] bool hasBookkeeping() const;
    [[nodiscard]] bool showsBookkeeping() const { return m_showsBookkeeping; }
    void setShowsBookkeeping(bool shown);

signals:
    void changed();
    void selectionChanged();
    void filterChanged();

protected:
    /// The caller emits changed() once all of its own state agrees.
    void setInspection(audit::SharedInspection inspection);

private:
    void applyFilter();

    audit::SharedInspection m_inspection;
    JournalModel m_model;
    Selection m_selection;
    QString m_query;
    Filter m_filter;
    bool m_showsBookkeeping = false;
    Job m_filterJob;
};

} // namespace turnscope::models
