#pragma once

#include <QWidget>

namespace turnscope::views {

/// Stands in for the tabs while nothing is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

signals:
    void demonstrationRequested();
    void openRequested();
};

} // namespace turnscope::views
