#pragma once

#include "core/scenario/host.h"
#include "models/items/table_model.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QTableView;

namespace turnscope::views {

/// A table about the current run's model, over a line of text.
class ModelPane : public DocumentPane
{
    Q_OBJECT

protected:
    ModelPane(const QString &name, const QStringList &titles);

    virtual void describe(const scenario::ModelDetails &details) = 0;
    void refresh() final;

    models::TableModel *const m_model;
    QTableView *const m_table;
    Label *const m_summary;
};

/// What is kept of each attempt on the source route.
class EvidencePane : public ModelPane
{
    Q_OBJECT

public:
    EvidencePane();

protected:
    void describe(const scenario::ModelDetails &details) override;
};

/// Each limit, who sets it, and what has been charged against it.
class PolicyPane : public ModelPane
{
    Q_OBJECT

public:
    PolicyPane();

protected:
    void describe(const scenario::ModelDetails &details) override;
};

} // namespace turnscope::views
