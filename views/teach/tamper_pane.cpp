#include "views/teach/tamper_pane.h"

#include "models/wording/format_wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using Edit = audit::Tampering::Edit;

std::span<const wire::FieldInfo> fieldsOf(const audit::Inspection &journal, EntryIndex entry)
{
    const audit::KindInfo *kind = journal.entry(entry).kind;
    return kind != nullptr ? kind->fields : std::span<const wire::FieldInfo>();
}

/// The field's value with its last digit or letter changed, as a start for the user's own.
std::string nearMiss(const audit::Inspection &journal, EntryIndex entry, std::size_t field)
{
    constexpr std::size_t maxBytes = 2000;
    const wire::JsonValue value = journal.field(entry, field);
    const auto bytes = journal.bytes(entry, field);
    std::string text =
        bytes ? bytes->bytes(0, maxBytes) : value.string().value_or(std::string(value.raw));
    if (const auto turnCase = fromName<journal::Case>(text))
        return turnCase == journal::Case::Complete ? "suspend" : "complete";
    const std::size_t last = text.find_last_of("0123456789abcdefghijklmnopqrstuvwxyz");
    return last == std::string::npos ? text + '1'
                                     : text.replace(last, 1, text[last] == '1' ? "2" : "1");
}

} // namespace

TamperPane::TamperPane()
    : m_edit(new QComboBox),
      m_entry(new QSpinBox),
      m_field(new QComboBox),
      m_value(new QLineEdit),
      m_covers(new QCheckBox(tr("Recompute the chain")))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_edit->addItems({tr("Change nothing"), tr("Drop"), tr("Swap with the next"), tr("Alter"),
                      tr("Drop all after")});
    m_edit->setAccessibleName(tr("Edit"));
    m_entry->setAccessibleName(tr("Entry"));
    m_entry->setPrefix(tr("entry "));
    m_field->setAccessibleName(tr("Field"));
    m_field->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_value->setAccessibleName(tr("New value"));
    m_covers->setToolTip(
        tr("Also numbers the entries again, and works out an altered reply's digest."));
    m_verdict->setObjectName(u"tamper-verdict"_s);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_checks->setWordWrap(true);

    auto *controls = new QHBoxLayout;
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_edit, m_entry, m_field, m_value, m_covers})
        controls->addWidget(widget, widget == m_value ? 1 : 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 5);
    layout->addLayout(controls);
    layout->addWidget(m_verdict, 1);
    layout->addWidget(m_checks);

    connect(m_edit, &QComboBox::activated, this, [this] { choose(false); });
    connect(m_field, &QComboBox::activated, this, [this] { choose(false); });
    connect(m_entry, &QSpinBox::valueChanged, this, [this] { choose(false); });
    connect(m_value, &QLineEdit::textEdited, this, [this] { choose(true); });
    connect(m_covers, &QCheckBox::clicked, this, [this] { choose(true); });
}

void TamperPane::choose(bool keepsValue)
{
    audit::Tampering chosen = {static_cast<Edit>(m_edit->currentIndex()),
                               EntryIndex::at(static_cast<std::size_t>(m_entry->value())),
                               m_field->currentData().toString().toStdString(),
                               m_value->text().toStdString(), m_covers->isChecked()};
    const auto fields = fieldsOf(copy()->original(), chosen.entry);
    if (!keepsValue && !fields.empty()) {
        const auto named = static_cast<std::size_t>(
            std::ranges::find(fields, chosen.field, &wire::FieldInfo::key) - fields.begin());
        const std::size_t field = std::min(named, fields.size() - 1);
        chosen.field = fields[field].key;
        chosen.value = nearMiss(copy()->original(), chosen.entry, field);
    }
    copy()->setTampering(chosen);
    showTampering(chosen);
}

void TamperPane::showTampering(const audit::Tampering &tampering)
{
    const audit::Inspection &original = copy()->original();
    const QSignalBlocker blocker(m_entry);
    m_edit->setCurrentIndex(static_cast<int>(tampering.edit));
    m_entry->setMaximum(static_cast<int>(original.entries.size()) - 1);
    m_entry->setValue(static_cast<int>(tampering.entry.value));
    m_field->clear();
    for (const wire::FieldInfo &field : fieldsOf(original, tampering.entry))
        m_field->addItem(
            wording::wordingFor(original).words(wording::FormatWording::Topic::Key, field.key).text,
            wording::ascii(field.key));
    m_field->setCurrentIndex(m_field->findData(QString::fromStdString(tampering.field)));
    if (const QString value = QString::fromStdString(tampering.value); value != m_value->text())
        m_value->setText(value);
    m_covers->setChecked(tampering.coversTracks);
    m_field->setEnabled(tampering.edit == Edit::Alter);
    m_value->setEnabled(tampering.edit == Edit::Alter);
}

void TamperPane::refresh()
{
    setEnabled(copy() != nullptr);
    if (copy() == nullptr || inspection() == nullptr)
        return;
    showTampering(copy()->tampering());
    m_verdict->setMarked(copy()->verdict());
    QStringList checks;
    for (const audit::Check &check : inspection()->checks) {
        if (check.result != audit::Check::Result::NotChecked)
            checks +=
                u"%1: %2"_s.arg(wording::wordingFor(*inspection())
                                    .words(wording::FormatWording::Topic::Check, check.name)
                                    .text,
                                wording::Overview::checkResult(*inspection(), check).withSign());
    }
    m_checks->setText(checks.join(u"    "_s));
}

} // namespace turnscope::views
