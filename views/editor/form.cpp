#include "views/editor/form.h"

#include "views/common/label.h"
#include "views/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

namespace turnscope::views {
namespace {

constexpr std::size_t maxEditedBytes = 65536;

/// Whether a text editor would give these bytes back unchanged.
bool isPlainText(const Bytes &bytes)
{
    const QString text = QString::fromStdString(bytes);
    return !text.contains(QChar::Nbsp) && text.toStdString() == bytes &&
           wording::visibleText(bytes, wording::Charset::Utf8, wording::Lines::Kept) == text;
}

} // namespace

BytesEdit::BytesEdit(QWidget *parent)
    : QWidget(parent), m_text(new QPlainTextEdit), m_hex(new QCheckBox(tr("Hex")))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(2 * fontMetrics().lineSpacing() + 12);
    setFocusProxy(m_text);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text);
    layout->addWidget(m_hex, 0, Qt::AlignTop);

    connect(m_text, &QPlainTextEdit::textChanged, this, &BytesEdit::edited);
    connect(m_hex, &QCheckBox::clicked, this, [this](bool asHex) {
        m_hex->setChecked(!asHex); // To read the text as it was meant.
        if (const auto current = bytes())
            display(*current, asHex || !isPlainText(*current));
    });
}

void BytesEdit::setBytes(const Bytes &bytes)
{
    if (bytes.size() <= maxEditedBytes) {
        display(bytes, !isPlainText(bytes));
        return;
    }
    m_tooLong = bytes;
    m_text->setPlaceholderText(
        tr("%1 bytes, too many to edit here. They are kept as they are.").arg(bytes.size()));
    setEnabled(false);
}

void BytesEdit::display(const Bytes &bytes, bool asHex)
{
    m_hex->setChecked(asHex);
    m_text->setPlainText(QString::fromStdString(asHex ? wire::toHex(bytes) : bytes));
}

std::optional<Bytes> BytesEdit::bytes() const
{
    if (m_tooLong)
        return m_tooLong;
    if (m_hex->isChecked())
        return wire::fromHex(
            m_text->toPlainText().toLower().simplified().remove(u' ').toStdString());
    return m_text->toPlainText().toStdString();
}

Form::Form(QWidget *parent) : QWidget(parent), m_layout(new QFormLayout(this)) {}

void Form::addHeading(const QString &text)
{
    auto *heading = new Label(Label::Look::Caption, text);
    heading->setMaximumHeight(text.isEmpty() ? 2 : QWIDGETSIZE_MAX);
    m_layout->addRow(heading);
}

QLineEdit *Form::addLine(const char *name, const QString &label, const QString &text,
                         const QString &mistake, const std::function<bool(const QString &)> &store)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(QLatin1StringView(name));
    edit->setMaxLength(std::numeric_limits<int>::max());
    edit->setText(text);
    edit->setCursorPosition(0);
    m_layout->addRow(label, edit);

    connect(edit, &QLineEdit::textChanged, this,
            [=, this](const QString &typed) { judge(edit, store(typed), mistake); });
    return edit;
}

QLineEdit *Form::addText(const char *name, const QString &label, std::string &value)
{
    if (value.size() > maxEditedBytes) {
        QLineEdit *kept = addLine(name, label, {}, {}, [](const QString &) { return true; });
        kept->setPlaceholderText(
            BytesEdit::tr("%1 bytes, too many to edit here. They are kept as they are.")
                .arg(value.size()));
        kept->setEnabled(false);
        return kept;
    }
    return addLine(name, label, QString::fromStdString(value), {}, [&value](const QString &text) {
        value = text.toStdString();
        return true;
    });
}

BytesEdit *Form::addBytes(const char *name, const QString &label, Bytes &value)
{
    auto *edit = new BytesEdit;
    edit->setObjectName(QLatin1StringView(name));
    edit->setBytes(value);
    edit->focusProxy()->setAccessibleName(label);
    m_layout->addRow(label, edit);
    connect(edit, &BytesEdit::edited, this, [=, this, &value] {
        const auto bytes = edit->bytes();
        value = bytes.value_or(value);
        judge(edit, bytes.has_value(), tr("“%1” needs pairs of hex digits.").arg(label));
    });
    return edit;
}

QComboBox *Form::addChoice(const char *name, const QString &label, const QStringList &choices,
                           int current, const std::function<void(int)> &set)
{
    auto *box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->addItems(choices);
    box->setCurrentIndex(current);
    m_layout->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
        set(index);
        emit edited();
    });
    return box;
}

void Form::judge(QWidget *editor, bool acceptable, const QString &message)
{
    QPalette marked;
    if (acceptable) {
        m_mistakes.erase(editor);
    } else {
        m_mistakes[editor] = message;
        marked.setColor(QPalette::Base, theme::wash(wording::Meaning::Bad, palette()));
    }
    editor->setPalette(marked);
    emit edited();
}

std::optional<QString> Form::mistake() const
{
    for (const auto &[editor, message] : m_mistakes) {
        if (m_layout->isRowVisible(editor))
            return message;
    }
    return std::nullopt;
}

} // namespace turnscope::views
