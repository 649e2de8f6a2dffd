#include "views/workspace/notes_pane.h"

#include "views/common/meaning_delegate.h"

#include <QDateTime>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using store::NoteKind;
using workspace::AuditedFile;
using workspace::ReviewWording;
using workspace::ShownNote;

NotesPane::NotesPane(QWidget *parent)
    : DocumentPane(parent),
      m_model(new models::TableModel({tr("When"), tr("Entry"), tr("Note")}, this)),
      m_table(makeListTable(m_model)),
      m_input(new QLineEdit),
      m_delete(new QPushButton(tr("Delete")))
{
    m_table->setAccessibleName(tr("Notes"));
    m_table->horizontalHeader()->hide();
    m_input->setAccessibleName(tr("New note"));
    m_status->setObjectName(u"review"_s);
    m_status->setMargin(3);
    auto *controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins(2, 0, 2, 2);
    controls->addWidget(m_target);
    controls->addWidget(m_input, 1);
    m_input->setPlaceholderText(tr("Write a note, and press Enter"));
    connect(m_input, &QLineEdit::textChanged, this, [this](const QString &draft) {
        if (file() != nullptr)
            file()->draftNote = draft;
    });
    controls->addWidget(m_delete);
    for (const auto &[text, kind] : {std::pair{tr("Approve"), NoteKind::Approved},
                                     {tr("Flag"), NoteKind::Flagged},
                                     {tr("Unmark"), NoteKind::Unmarked}}) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, mark = kind] {
            add(NoteKind::Remark); // What has been typed is most likely the reason.
            add(mark);
        });
        controls->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_controls);

    connect(m_input, &QLineEdit::returnPressed, this, [this] { add(NoteKind::Remark); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &NotesPane::goTo);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        file()->review(
            [id = m_notes.at(static_cast<std::size_t>(m_table->currentIndex().row())).note.id](
                store::Workspace &workspace, const AuditedFile &) {
                store::deleteNote(workspace, id);
            });
    });
}

void NotesPane::refresh()
{
    const bool usable = file() != nullptr && inspection() != nullptr && file()->notes();
    const std::vector<ShownNote> notes = usable ? *file()->notes() : std::vector<ShownNote>();
    const auto key = [](const ShownNote &shown) {
        return std::tuple(shown.note.id, shown.note.createdMillis, shown.standing);
    };
    if (!std::ranges::equal(notes, m_notes, {}, key, key)) {
        m_notes = notes;
        m_model->show(notes.size(), [notes](std::size_t row, int column) {
            const store::Note &note = notes[row].note;
            if (column == 0)
                return wording::Marked{QLocale().toString(
                    QDateTime::fromMSecsSinceEpoch(note.createdMillis), QLocale::ShortFormat)};
            return column == 1 ? wording::Marked{note.entry ? tr("Entry %1").arg(note.entry->value)
                                                            : QString()}
                               : ReviewWording::note(notes[row]);
        });
    }
    m_controls->setEnabled(usable);
    m_delete->setEnabled(m_table->currentIndex().isValid());
    if (usable)
        m_status->setMarked(ReviewWording::status(notes));
    else
        m_status->setMarked({file() != nullptr && !file()->notes()
                                 ? file()->notes().error()
                                 : tr("Open a journal file to write notes on it.")});
    const auto entry = usable ? file()->selection().entry : std::nullopt;
    m_target->setText(entry ? tr("On entry %1:").arg(entry->value) : QString());
    if (const QString draft = file() != nullptr ? file()->draftNote : QString();
        draft != m_input->text())
        m_input->setText(draft);
}

void NotesPane::add(NoteKind kind)
{
    store::Note note = {.kind = kind, .createdMillis = QDateTime::currentMSecsSinceEpoch()};
    const QString typed = kind == NoteKind::Remark ? m_input->text().trimmed() : QString();
    if (kind == NoteKind::Remark) {
        if (typed.isEmpty())
            return;
        note.entry = file()->selection().entry;
        note.text = typed.toStdString();
        m_input->clear();
    }
    file()->review(
        [note](store::Workspace &workspace, const AuditedFile &audited) {
            workspace::addNote(workspace, audited, note);
        },
        [this, noted = file(), typed](bool stored) {
            if (stored || typed.isEmpty())
                return;
            noted->draftNote = (typed + u' ' + noted->draftNote).trimmed();
            refresh();
        });
}

void NotesPane::goTo(const QModelIndex &index)
{
    m_delete->setEnabled(index.isValid());
    const auto entry = index.isValid()
                           ? m_notes.at(static_cast<std::size_t>(index.row())).note.entry
                           : std::nullopt;
    if (entry && entry->value < inspection()->entries.size())
        document()->reveal({entry});
}

} // namespace turnscope::views
