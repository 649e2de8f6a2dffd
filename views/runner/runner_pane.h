#pragma once

#include "models/documents/run_document.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QComboBox;
class QHBoxLayout;

namespace turnscope::views {

class StageDiagram;

/// Where a run stands, what its last step did, and the calls counted at its seams.
class RunnerPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit RunnerPane(QWidget *parent = nullptr);

    [[nodiscard]] models::RunWorker::Pace pace() const;

    /// Shows a button for the action whenever it is enabled.
    void offer(QAction *action);

signals:
    void paceChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] models::RunDocument *run() const
    {
        return qobject_cast<models::RunDocument *>(document());
    }
    void showStream(const scenario::PlaybackState *state);
    [[nodiscard]] QString hintForFile() const;
    static QString hintFor(const models::RunDocument &run);
    static QString counters(const models::RunDocument &run);

    StageDiagram *m_diagram;
    Label *m_narration = new Label(Label::Look::Paragraph);
    Label *m_stream = new Label(Label::Look::Digest);
    QHBoxLayout *m_bottom = nullptr;
    Label *m_hint = new Label(Label::Look::Caption);
    Label *m_counters = new Label;
    QComboBox *m_pace;
};

} // namespace turnscope::views
