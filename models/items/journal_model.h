#pragma once

#include "models/wording/overview.h"

#include <QAbstractItemModel>

namespace turnscope::models {

/// One cell of a turn's phase strip.
struct PhaseMark {
    QString letter;
    QString name;
    std::optional<wording::Meaning> meaning; ///< None if the turn has no entry in this phase.
};

/// The entries that a filter chose, laid out for a tree.
struct Matches {
    Matches(const audit::Inspection &inspection, std::vector<EntryIndex> chosen);

    std::vector<EntryIndex> entries;
    std::vector<std::size_t> groups; ///< Those with a chosen entry.
    std::vector<std::size_t> starts; ///< Where each begins in `entries`, and where the last ends.
};

/// How the latest resume or replay divides a journal.
struct RecoveryMarks {
    std::size_t keptEntries = 0;
    std::size_t checkedEntries = 0;
    bool operator==(const RecoveryMarks &) const = default;
};

/// A journal's turns, each with its entries. Rows are positions in an Inspection; text is made
/// when it is asked for.
class JournalModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column {
        TitleColumn,
        NumberColumn,
        SummaryColumn,
        ReservedColumn,
        BalanceColumn,
        LinkColumn,
        RecoveryColumn,
        ColumnCount
    };
    enum Role {
        MeaningRole = Qt::UserRole, ///< A wording::Meaning for the cell, where it has one.
        PhasesRole,                 ///< For a turn, a QList<PhaseMark>.
        StandingRole,               ///< A Standing.
    };
    enum class Standing {
        Plain,
        Doubted,  ///< After a break, or kept and not yet checked.
        FirstNew, ///< The row with which a resumed run went on.
        New,
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Rows are inserted or removed if one journal starts with the other, so that views keep their
    /// place. With `matches`, only those entries are shown.
    void show(audit::SharedInspection inspection, std::shared_ptr<const Matches> matches = nullptr);
    void setRecoveryMarks(const std::optional<RecoveryMarks> &marks);

    /// For a turn, its first entry.
    [[nodiscard]] EntryIndex entryAt(const QModelIndex &index) const;
    /// Invalid if the entry is filtered out.
    [[nodiscard]] QModelIndex indexOf(EntryIndex entry) const;
    /// How many entries the filter chose, if there is one.
    [[nodiscard]] std::optional<std::size_t> matchCount() const;

    [[nodiscard]] QModelIndex index(int row, int column,
                                    const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/ = {}) const override
    {
        return ColumnCount;
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    void grow();
    void shrinkTo(const audit::Inspection &shorter);
    void refreshRows(int firstRow);
    [[nodiscard]] std::size_t groupAt(int row) const;
    [[nodiscard]] Standing standing(const QModelIndex &index) const;

    audit::SharedInspection m_inspection;
    std::shared_ptr<const Matches> m_matches;
    std::optional<RecoveryMarks> m_marks;
    // What views have been told of. It trails the inspection while rows are being inserted.
    std::size_t m_groups = 0;
    std::size_t m_entries = 0;
};

} // namespace turnscope::models
