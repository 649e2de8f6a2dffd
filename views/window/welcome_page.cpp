#include "views/window/welcome_page.h"

#include "views/common/label.h"
#include "views/common/theme.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace turnscope::views {

using namespace Qt::StringLiterals;

WelcomePage::WelcomePage(QWidget *parent) : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto *watch = new QPushButton(theme::icon("run"), tr("Watch an Agent Run"));
    auto *open = new QPushButton(theme::icon("open"), tr("Open a Journal…"));
    watch->setObjectName(u"watch"_s);
    connect(watch, &QPushButton::clicked, this, &WelcomePage::demonstrationRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(watch);
    buttons->addWidget(open);
    buttons->addStretch();

    auto *layout = new QVBoxLayout(this);
    const auto addText = [&](Label::Look look, const QString &text) {
        auto *label = new Label(look, text);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    };
    layout->setContentsMargins(60, 10, 60, 10);
    layout->setSpacing(14);
    layout->addStretch();
    addText(Label::Look::Heading, tr("Turnscope"));
    addText(Label::Look::Paragraph, tr("An agent writes each intent to a journal before it calls a "
                                       "model or a tool, so a crash never repeats a call. "
                                       "Open a journal to see whether it is sound, what it spent "
                                       "and how it ended, or watch one being written."));
    layout->addLayout(buttons);
    addText(Label::Look::Caption,
            tr("You can also drop files here, or choose a scenario on the left."));
    layout->addStretch();
}

} // namespace turnscope::views
