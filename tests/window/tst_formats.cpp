#include "tests/support/source_journals.h"
#include "tests/window/driver.h"

#include <QComboBox>
#include <QTextBrowser>
#include <QTreeView>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

class Formats : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    void settle() const
    {
        QCoreApplication::processEvents();
        m_user->awaitDocument();
        Driver::await([&] { return !m_user->document()->isFiltering(); });
    }
    void open(const std::string &vector) const
    {
        m_user->open(vectorPath(vector + ".json"));
        settle();
    }
    [[nodiscard]] QStringList groupTitles() const
    {
        QStringList titles;
        for (int row = 0; row < m_user->tree()->model()->rowCount(); ++row)
            titles += m_user->tree()->model()->index(row, 0).data().toString();
        return titles;
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void attemptsAndResumesHaveRowsOfTheirOwn()
    {
        open("source/v2-completed");
        QCOMPARE(groupTitles().join(u'|'), u"Start|Turn 0|Turn 0, attempt 1|Turn 1");
        open("source/v2-resumed");
        QCOMPARE(groupTitles().join(u'|'), u"Start|Turn 0|Turn 1|Resume 1|Turn 1, resumed");
        QVERIFY(m_user->tree()->isColumnHidden(models::JournalModel::LinkColumn));
        QVERIFY(m_user->action("replay")->isEnabled());
    }

    void bookkeepingIsFoldedUntilItIsAskedFor()
    {
        open("source/v2-resumed");
        QVERIFY(!m_user->document()->model().indexOf({7}).isValid());
        m_user->press("bookkeeping");
        settle();
        m_user->clickEntry(7);
        QVERIFY(m_user->sheet().contains(u"Stage authorize Fuel 1000"));
    }

    void resultsAndEvidenceAreShownDecoded()
    {
        open("source/v2-completed");
        QVERIFY(m_user->payload().contains(u"\"record\": \"sample.agent.type.state\""));
        auto *sheet = m_user->find<QTextBrowser>();
        sheet->setFocus();
        for (int link = 0; link < 4;
             ++link) // The transition, the digest, the result, the evidence.
            QTest::keyClick(sheet, Qt::Key_Tab);
        QTest::keyClick(sheet, Qt::Key_Return);
        QVERIFY(m_user->payload().contains(u"\"stage_rows\""));
    }

    void theChartOffersEachBudgetAndNamesWhatIsUnknown()
    {
        open("source/v4-priced");
        auto *choice = m_user->find<QComboBox>(u"Budget shown"_s);
        QTest::keyClicks(choice, u"Money"_s);
        QCOMPARE(m_user->label("reported").simplified(),
                 u"● reported 0.09 EUR, unknown for 1 attempt");
    }

    void aBindingChecksTheRest()
    {
        open("source/bad-attempt-digest");
        QCOMPARE(m_user->label("outcome"), u"! Uncertain");
        Driver::clickTab(m_user->window.get(), u"Receipt"_s);
        QVERIFY(m_user->sheet().contains(u"Attempt digests Not checked."));

        m_user->answerFileDialog(
            m_user->scratch.write("binding.json", sourceBinding("bad-attempt-digest").raw()));
        m_user->press("bind");
        Driver::await([&] { return !m_user->document()->inspection()->ok(); });
        QVERIFY(m_user->label("why").startsWith(u"Entry 4: The attempt's digest"));
        QVERIFY(m_user->label("budget").startsWith(u"2 of 6"));
        Driver::clickTab(m_user->window.get(), u"Identity"_s);
        QVERIFY(m_user->sheet().contains(u"Deadline 2026-09-21 14:23:20.000 UTC"));

        m_user->action("unbind")->trigger();
        Driver::await([&] { return m_user->document()->inspection()->ok(); });
    }

    void aHandoffIsCheckedWhileItsPredecessorIsOpen()
    {
        open("policy/priced-02-successor");
        const models::Document *successor = m_user->document();
        const auto result = [&] { return successor->inspection()->checks.back().result; };
        QCOMPARE(m_user->label("budget").simplified(), u"10 spent, 0.000090 USD of 0.000090 USD");
        QCOMPARE(result(), audit::Check::Result::NotChecked);
        open("policy/priced-01-two-turns");
        Driver::await([&] { return result() == audit::Check::Result::Passed; });
        m_user->press("close");
        Driver::await([&] { return result() == audit::Check::Result::NotChecked; });
    }

    void checkpointFoldersOpenAndPairByTheirClaim()
    {
        const Bytes migrated = sourceVector("v3-migrated");
        m_user->scratch.write("old/checkpoint.json", sourceVector("v2-suspended"));
        m_user->scratch.write("old/.checkpoint.16.77.tmp", "{");
        m_user->scratch.write("old/handoff.claim", wire::objectText([&](wire::JsonWriter &json) {
                                  json.member("schema", "semaprax.source-live-cli.handoff-claim.v1")
                                      .member("handoff", "h")
                                      .member("destination", "/new");
                                  json.member("invocation", Json(migrated)["invocation"].text());
                              }));
        m_user->scratch.write("new/checkpoint.json", migrated);
        m_user->open(m_user->scratch.path("old"));
        QCOMPARE(m_user->document()->title(), u"old/checkpoint.json");
        QCOMPARE(rulesOf(*m_user->document()->inspection()), "temporary-file");
        m_user->open(m_user->scratch.path("new"));
        Driver::await([&] {
            return m_user->document()->inspection()->checks.back().result ==
                   audit::Check::Result::Passed;
        });
    }

    void retryAttemptsShowTheirProviderAndClass()
    {
        open("policy/v2-02-retry-failover");
        QCOMPARE(m_user->label("why"), u"“fallback” answered at attempt 2");
        m_user->clickEntry(3);
        QVERIFY(m_user->sheet().contains(u"Class not_dispatched"));
        m_user->press("counterpart");
        QVERIFY(m_user->sheet().contains(u"Kind of call retry Provider primary"));
    }
};

QTEST_MAIN(Formats)
#include "tst_formats.moc"
