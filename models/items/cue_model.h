#pragma once

#include "core/scenario/scenario.h"

#include <QAbstractTableModel>

namespace turnscope::models {

/// A scenario's injections and clock settings in one editable table. Numbers are edited as text,
/// so that all 64 bits survive.
class CueModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        TurnColumn,
        PlaceColumn,
        ActionColumn,
        TimeColumn,
        ResumesColumn,
        AttemptColumn,
        PollsColumn,
        ColumnCount
    };
    /// For a column with a fixed set of values, their names. Its edit value is a position in them.
    static constexpr int choicesRole = Qt::UserRole;

    explicit CueModel(const scenario::Scenario &scenario, QObject *parent = nullptr);

    void storeIn(scenario::Scenario &scenario) const;
    void append();
    void remove(int row);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    struct Cue {
        kernel::Position position;
        std::optional<scenario::Fault> fault; ///< None sets the clock.
        std::int64_t millis = 0;
        std::uint32_t afterResumes = 0;
        std::uint32_t afterCommits = 0;
    };

    /// Every position in the turn and attempt of `at`.
    [[nodiscard]] std::vector<kernel::Position> places(const kernel::Position &at) const;
    [[nodiscard]] QStringList choices(int column) const;
    [[nodiscard]] QVariant editValue(const Cue &cue, int column) const;

    scenario::Route m_route;

    std::vector<Cue> m_cues;
};

} // namespace turnscope::models
