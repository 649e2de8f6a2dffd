#include "views/common/guide.h"

#include <QBoxLayout>
#include <QPushButton>

namespace turnscope::views {

using namespace Qt::StringLiterals;

Guide::Guide(const QString &title)
    : m_body(new QVBoxLayout(this)), m_subtitle(new Label), m_buttons(new QHBoxLayout)
{
    auto *heading = new Label(Label::Look::Body, title);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setMinimumWidth(1);
    m_subtitle->setObjectName(u"subtitle"_s);
    m_subtitle->setMinimumWidth(1);
    auto *close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QObject::deleteLater);
    auto *top = new QHBoxLayout;
    top->setSpacing(8);
    // Where both do not fit, the heading gives way.
    heading->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    top->addWidget(heading, 1);
    top->addWidget(m_subtitle);
    top->addStretch();
    top->addLayout(m_buttons);
    top->addWidget(close);
    m_body->setContentsMargins(10, 4, 10, 6);
    m_body->setSpacing(4);
    m_body->addLayout(top);
}

QPushButton *Guide::addButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
    return button;
}

} // namespace turnscope::views
