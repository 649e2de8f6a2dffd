#include "tests/fuzz/readers.h"

#include <QTest>

using namespace turnscope;

class Fuzzed : public QObject
{
    Q_OBJECT

private slots:
    void everySeedKeepsTheRules()
    {
        for (const fuzz::Reader &reader : fuzz::readers()) {
            const std::vector<Bytes> seeds = reader.seeds();
            QVERIFY(!seeds.empty());
            for (const Bytes &seed : seeds)
                QVERIFY_THROWS_NO_EXCEPTION(reader.feed(seed));
        }
    }
};

QTEST_GUILESS_MAIN(Fuzzed)
#include "tst_fuzzed.moc"
