#include "views/journal/header_bar.h"

#include <QGridLayout>

namespace turnscope::views {

using namespace Qt::StringLiterals;

HeaderBar::HeaderBar(QWidget *parent) : DocumentPane(parent)
{
    m_outcome->setObjectName(u"outcome"_s);
    m_why->setObjectName(u"why"_s);
    m_audit->setObjectName(u"audit"_s);
    m_budget->setObjectName(u"budget"_s);
    m_why->setAccessibleName(tr("Why"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto *facts = new QHBoxLayout;
    facts->setSpacing(5);
    for (const auto &[caption, value] : {std::pair{tr("Audit"), m_audit},
                                         {tr("Chain head"), m_head},
                                         {tr("Budget"), m_budget},
                                         {tr("Size"), m_size}}) {
        facts->addWidget(new Label(Label::Look::Caption, caption));
        facts->addWidget(value);
        facts->addSpacing(12);
    }
    m_size->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // It alone may be clipped.
    facts->setStretchFactor(m_size, 1);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setHorizontalSpacing(12);
    layout->addWidget(m_outcome, 0, 0, Qt::AlignVCenter);
    layout->addWidget(m_why, 0, 1);
    layout->addLayout(facts, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    m_why->setMinimumWidth(1);
}

void HeaderBar::refresh()
{
    const audit::Inspection *shown = inspection();
    if (shown == nullptr)
        return;
    const wording::Overview overview = document()->overview();
    m_outcome->setMarked(overview.outcome);
    m_why->setText(overview.why);
    m_audit->setMarked(overview.audit);
    m_head->setText(shown->chain ? wording::shortDigest(*shown->chain) : u"–"_s);
    m_head->setToolTip(shown->head ? wording::ascii(shown->head->toString()) : QString());
    m_budget->setText(overview.budget);

    m_size->setText(overview.size);
}

} // namespace turnscope::views
