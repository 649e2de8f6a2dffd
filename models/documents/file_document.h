#pragma once

#include "models/documents/document.h"
#include "models/workspace/review.h"

#include <QElapsedTimer>
#include <QTimer>

namespace turnscope::models {

/// A journal in a file. It is read and audited off the GUI thread, and again whenever it changes.
class FileDocument : public Document
{
    Q_OBJECT

public:
    explicit FileDocument(files::Path path);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] std::vector<files::Path> inputs() const override
    {
        return {m_path, m_bindingFile.value_or(""), m_schemaFile.value_or("")};
    }
    [[nodiscard]] scenario::SharedScenario scenario() const override;

    [[nodiscard]] const files::Path &path() const { return m_path; }
    /// Following the file does not count.
    [[nodiscard]] bool isLoading() const { return m_load.isRunning(); }
    /// Why there is no inspection.
    [[nodiscard]] const QString &error() const { return m_loaded.error; }

    void reload();
    void cancelLoading();
    /// Selects an entry, once the file has been read.
    void revealWhenLoaded(EntryIndex entry);

    [[nodiscard]] const std::shared_ptr<const audit::Binding> &binding() const
    {
        return m_expected.binding;
    }
    [[nodiscard]] const std::shared_ptr<const policy::Grammar> &grammar() const
    {
        return m_expected.grammar;
    }
    /// Audits the file again, decoding its replies with the schema that was read from `file`, or
    /// not at all.
    void setSchema(std::optional<files::Path> file, std::shared_ptr<const policy::Grammar> grammar);
    [[nodiscard]] bool hasBinding() const { return m_bindingFile.has_value(); }
    /// Audits the file again under a binding that was read from `file`, or under none.
    void setBinding(std::optional<files::Path> file, std::shared_ptr<const audit::Binding> binding);
    /// If the file has a hand-off, audits it against its predecessor among `others`, or against
    /// none if that is no longer there.
    void findPredecessor(std::span<Document *const> others);

    /// The notes, or why the workspace cannot give them.
    [[nodiscard]] const files::Result<std::vector<workspace::ShownNote>> &notes() const
    {
        return m_loaded.review.notes;
    }
    /// Nothing unless there is an inspection.
    [[nodiscard]] const std::optional<workspace::AuditedFile> &file() const
    {
        return m_loaded.file;
    }
    using Change = std::function<void(store::Workspace &, const workspace::AuditedFile &)>;
    /// Changes what the workspace holds on the journal as it is shown now, then reads that again.
    /// `done` is called unless this has been closed by then.
    void review(const Change &change, const std::function<void(bool stored)> &done = {});

    QString draftNote; ///< Typed, and not yet stored.

signals:
    void progressed(int percent);
    void reviewFailed(const QString &why);

private:
    struct Loaded {
        std::string stamp;
        QString error = {};
        std::optional<workspace::AuditedFile> file = std::nullopt;
        workspace::Review review = {};
    };

    static Loaded load(const files::Path &path, const audit::Expectations &expected,
                       const Job::Control &control);
    void follow();
    /// Shows why there is no journal, and leaves the file alone until it is reloaded.
    void giveUp(const QString &why);
    void adopt(Loaded loaded);

    files::Path m_path;
    std::optional<files::Path> m_bindingFile;
    std::optional<files::Path> m_schemaFile;
    audit::Expectations m_expected;
    Loaded m_loaded;
    std::optional<EntryIndex> m_wanted;
    Job m_load;
    Job m_follow;
    QTimer m_poll;
    bool m_stale = false;      ///< The workspace has changed since it was read.
    std::string m_brokenStamp; ///< Of a change that may only be half written.
    QElapsedTimer m_sinceBroken;
};

} // namespace turnscope::models
