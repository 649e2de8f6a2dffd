// Prints the tables of docs/speed.md, or those that are named.

#include "tests/bench/measure.h"
#include "views/common/theme.h"

#include <QApplication>

#include <iostream>

using namespace turnscope;
using namespace Qt::StringLiterals;

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    views::theme::installStyle();
    const QStringList chosen = QApplication::arguments().sliced(1);
    if (chosen.value(0) == u"--show") {
        bench::showOnce(chosen.at(1).toStdString());
        return 0;
    }
    for (const auto &[name, table] : {std::pair{u"cli"_s, &bench::benchCommandLine},
                                      {u"workspace"_s, &bench::benchWorkspace},
                                      {u"scaling"_s, &bench::benchScaling},
                                      {u"core"_s, &bench::benchCore},
                                      {u"opening"_s, &bench::benchOpening},
                                      {u"stalls"_s, &bench::benchStalls}}) {
        if (chosen.isEmpty() || chosen.contains(name))
            table();
    }
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
