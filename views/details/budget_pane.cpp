#include "views/details/budget_pane.h"

#include "views/details/budget_chart.h"

#include <QComboBox>
#include <QGridLayout>

namespace turnscope::views {

using namespace Qt::StringLiterals;

BudgetPane::BudgetPane(QWidget *parent)
    : DocumentPane(parent), m_choice(new QComboBox), m_chart(new BudgetChart)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_choice->setAccessibleName(tr("Budget shown"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_reported->setObjectName(u"reported"_s);
    m_reported->setWordWrap(true);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 2, 4, 0);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_choice, 0, 0);
    layout->addWidget(m_reported, 0, 1);
    layout->addWidget(m_chart, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &BudgetPane::refresh);
}

void BudgetPane::refresh()
{
    const audit::Inspection *shown = inspection();
    const auto budgets =
        shown != nullptr ? std::span(shown->budgets) : std::span<const audit::Budget>();
    QStringList titles;
    for (const audit::Budget &budget : budgets)
        titles += wording::wordingFor(*shown)
                      .words(wording::FormatWording::Topic::Budget, budget.name)
                      .text;
    if (m_choice->property("titles") != titles) {
        const QSignalBlocker blocker(m_choice);
        const QString chosen = m_choice->currentText();
        m_choice->setProperty("titles", titles);
        m_choice->clear();
        m_choice->addItems(titles);
        m_choice->setCurrentText(chosen);
    }
    const auto chosen = static_cast<std::size_t>(std::max(m_choice->currentIndex(), 0));
    m_choice->setVisible(budgets.size() > 1);
    m_reported->setVisible(budgets.size() > 1);
    m_chart->setDocument(document());
    m_chart->setBudget(chosen);

    const std::size_t attempts = budgets.empty() ? 0 : budgets[chosen].attempts.value_or(0);
    const std::size_t reports =
        attempts > 0 ? std::min(budgets[chosen].observed.size(), attempts) : 0;
    QStringList legend;
    if (reports > 0)
        legend += tr("● reported %1")
                      .arg(wording::amountText(budgets[chosen].observed.back().total,
                                               budgets[chosen].currency));
    if (reports < attempts)
        legend += tr("unknown for %n attempt(s)", nullptr, wording::asCount(attempts - reports));
    m_reported->setText(legend.join(u", "_s));
}

} // namespace turnscope::views
