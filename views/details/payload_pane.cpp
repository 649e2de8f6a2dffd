#include "views/details/payload_pane.h"

#include "views/common/theme.h"
#include "views/details/json_highlighter.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::Payload;

PayloadPane::PayloadPane(QWidget *parent)
    : DocumentPane(parent),
      m_modes(new QTabBar),
      m_text(new QPlainTextEdit),
      m_highlighter(new JsonHighlighter(m_text->document())),
      m_page(new QSpinBox),
      m_copy(new QAction(theme::icon("copy"), tr("&Copy Payload"), this)),
      m_save(new QAction(theme::icon("save"), tr("Save &Payload As…"), this))
{
    for (const QString &mode : {tr("JSON"), tr("Text"), tr("Hex"), tr("Wire")})
        m_modes->addTab(mode);
    m_modes->setTabToolTip(static_cast<int>(Payload::Mode::Wire),
                           tr("The entry exactly as it stands in the file"));
    m_modes->setDocumentMode(true);
    m_modes->setExpanding(false);
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setAccessibleName(tr("Payload"));
    m_caption->setMargin(3);
    m_caption->setMinimumWidth(1);
    m_page->setPrefix(tr("Page "));
    m_page->setKeyboardTracking(false);
    m_copy->setShortcut(tr("Ctrl+Shift+C"));

    auto *top = new QHBoxLayout;
    top->addWidget(m_modes, 1);
    for (QAction *action : {m_copy, m_save}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        top->addWidget(button);
    }
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_text, 1, 0, 1, 2);
    layout->addWidget(m_caption, 2, 0);
    layout->addWidget(m_page, 2, 1);
    layout->setColumnStretch(0, 1);

    connect(m_modes, &QTabBar::currentChanged, this, [this](int mode) {
        m_chosenMode = mode;
        load();
    });
    connect(m_page, &QSpinBox::valueChanged, this, &PayloadPane::showPage);
    connect(m_copy, &QAction::triggered, this, &PayloadPane::copy);
    connect(m_save, &QAction::triggered, this, [this] { emit saveRequested(m_payload); });
    setPayload(nullptr);
}

void PayloadPane::refresh()
{
    m_text->setFont(theme::monospace(QApplication::font()));
    if (const models::Selection selection =
            document() != nullptr ? document()->selection() : models::Selection();
        selection != m_subject.selection) {
        // A finding's bytes are in the wire text. Afterwards the user's own choice comes back.
        const QSignalBlocker blocker(m_modes);
        m_modes->setCurrentIndex(selection.highlight ? static_cast<int>(Payload::Mode::Wire)
                                                     : m_chosenMode);
    }
    load();
}

bool PayloadPane::event(QEvent *event)
{
    if (event->type() == theme::changeEvent() && m_payload)
        showPage();
    return DocumentPane::event(event);
}

void PayloadPane::load()
{
    const audit::Inspection *shown = inspection();
    Subject subject;
    if (shown != nullptr) {
        subject = {shown, document()->selection(), m_modes->currentIndex()};
        if (const auto entry = subject.selection.entry)
            subject.text = shown->entry(*entry).text.data();
    }
    if (std::exchange(m_subject, subject) == subject)
        return;
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    if (shown == nullptr || (!subject.selection.entry && !subject.selection.highlight)) {
        m_load.cancel();
        setPayload(nullptr);
        return;
    }
    m_load.start(
        [inspection = document()->inspection(), subject](const models::Job::Control &) {
            return std::make_shared<const Payload>(inspection, subject.selection,
                                                   static_cast<Payload::Mode>(subject.mode));
        },
        [this](std::shared_ptr<const Payload> payload) { setPayload(std::move(payload)); });
}

void PayloadPane::setPayload(std::shared_ptr<const Payload> payload)
{
    m_payload = std::move(payload);
    m_copy->setEnabled(m_payload != nullptr);
    m_save->setEnabled(m_payload != nullptr);
    m_page->setVisible(m_payload && m_payload->pageCount() > 1);
    m_caption->setText(m_payload ? m_payload->caption() : QString());
    if (!m_payload) {
        m_text->clear();
        return;
    }
    const QSignalBlocker blocker(m_page);
    m_page->setRange(1, static_cast<int>(m_payload->pageCount()));
    m_page->setSuffix(tr(" of %1").arg(m_payload->pageCount()));
    m_page->setValue(static_cast<int>(m_payload->openingPage()) + 1);
    showPage();
}

void PayloadPane::showPage()
{
    const Payload::Page page = m_payload->page(static_cast<std::size_t>(m_page->value() - 1));
    m_highlighter->setActive(m_payload->isJson());
    m_text->setPlainText(page.text);

    QTextEdit::ExtraSelection highlight = {m_text->textCursor(), {}};
    highlight.cursor.setPosition(static_cast<int>(page.highlightStart));
    m_text->setTextCursor(highlight.cursor);
    highlight.cursor.setPosition(static_cast<int>(page.highlightEnd), QTextCursor::KeepAnchor);
    highlight.format.setBackground(theme::ink(wording::Meaning::Bad, palette()));
    highlight.format.setForeground(palette().base());
    m_text->setExtraSelections({highlight});
    if (page.highlightStart > 0)
        m_text->centerCursor();
}

void PayloadPane::copy()
{
    m_copying.start(
        [payload = m_payload](const models::Job::Control &) { return payload->wholeText(); },
        [](const QString &text) { QApplication::clipboard()->setText(text); });
}

} // namespace turnscope::views
