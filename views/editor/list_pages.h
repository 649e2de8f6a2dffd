#pragma once

#include "models/items/cue_model.h"
#include "models/items/script_model.h"

#include <QWidget>

class QListView;
class QScrollArea;

namespace turnscope::views {

class TurnForm;

/// A scenario's turns in a list, with a form for the one that is chosen.
class TurnsPage : public QWidget
{
    Q_OBJECT

public:
    explicit TurnsPage(const scenario::Scenario &scenario, QWidget *parent = nullptr);

    [[nodiscard]] const std::vector<scenario::ScriptedTurn> &turns() const
    {
        return m_model->turns();
    }
    [[nodiscard]] std::optional<QString> mistake() const;

signals:
    void edited();

private:
    [[nodiscard]] int currentRow() const;
    void showCurrent();

    scenario::Route m_route;
    models::ScriptModel *m_model;
    QListView *m_list;
    QScrollArea *m_formArea;
    TurnForm *m_form = nullptr;
};

/// A scenario's cancellations, crashes, refused writes and clock settings.
class CuesPage : public QWidget
{
    Q_OBJECT

public:
    explicit CuesPage(const scenario::Scenario &scenario, QWidget *parent = nullptr);

    void storeIn(scenario::Scenario &scenario) const { m_model->storeIn(scenario); }

private:
    models::CueModel *m_model;
};

} // namespace turnscope::views
