#include "core/scenario/playback.h"
#include "models/filter.h"
#include "models/items/cue_model.h"
#include "models/items/findings_model.h"
#include "models/items/script_model.h"
#include "models/items/steps_model.h"
#include "models/payload.h"
#include "tests/support/samples.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace turnscope;
using namespace turnscope::models;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

/// Asks for everything that a view could, and returns the cells that say nothing.
int blankTitles(const QAbstractItemModel &model, int titleColumn, const QModelIndex &parent = {})
{
    int blank = 0;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            for (const int role :
                 {int{Qt::DisplayRole}, int{Qt::ToolTipRole}, int{JournalModel::PhasesRole}})
                model.index(row, column, parent).data(role);
        }
        blank += model.index(row, titleColumn, parent).data().toString().isEmpty() ? 1 : 0;
        blank += blankTitles(model, titleColumn, model.index(row, 0, parent));
    }
    return blank;
}

/// The names in an inspection that would be shown as they stand on the wire.
std::string unworded(const audit::Inspection &inspection)
{
    using Topic = wording::FormatWording::Topic;
    std::string names;
    const auto check = [&](Topic topic, std::string_view name) {
        names += wording::wordingFor(inspection).find(topic, name) ? "" : std::string(name) + ' ';
    };
    for (const audit::KindInfo &kind : inspection.format != nullptr
                                           ? inspection.format->kinds()
                                           : std::span<const audit::KindInfo>()) {
        check(Topic::Kind, kind.name);
        for (const wire::FieldInfo &field : kind.fields)
            check(Topic::Key, field.key);
    }
    for (const audit::Facts &facts : {inspection.header, inspection.receipt,
                                      inspection.handoff.value_or(audit::Handoff()).claims}) {
        for (const audit::Fact &fact : facts)
            check(Topic::Key, fact.key);
    }
    for (const audit::Check &made : inspection.checks)
        check(Topic::Check, made.name);
    for (const audit::Budget &budget : inspection.budgets)
        check(Topic::Budget, budget.name);
    return names;
}

std::vector<std::uint32_t> matching(const audit::Inspection &inspection, const QString &query)
{
    std::vector<std::uint32_t> entries;
    for (const EntryIndex index : Filter::parse(query).value().select(inspection))
        entries.push_back(index.value);
    return entries;
}

QString sourcesIn(const char *folder)
{
    QString all;
    for (const auto &file :
         std::filesystem::recursive_directory_iterator(Path(TURNSCOPE_SOURCE_DIR) / folder)) {
        if (file.is_regular_file())
            all += QString::fromStdString(readBytes(file.path()));
    }
    return all;
}

} // namespace

class Models : public QObject
{
    Q_OBJECT

private slots:
    void everyVectorCanBeShown()
    {
        JournalModel journal;
        FindingsModel findings;
        const QAbstractItemModelTester journalTester(&journal);
        const QAbstractItemModelTester findingsTester(&findings);
        for (const auto &file : std::filesystem::recursive_directory_iterator(vectorPath(""))) {
            if (file.is_directory())
                continue;
            const auto inspection = inspectText(readBytes(file.path()));
            journal.show(inspection);
            findings.show(inspection);
            QCOMPARE(journal.rowCount(), int(inspection->groups.size()));
            QCOMPARE(blankTitles(journal, JournalModel::TitleColumn), 0);
            QCOMPARE(blankTitles(findings, FindingsModel::MessageColumn), 0);
            QCOMPARE(unworded(*inspection), "");
            QVERIFY(!wording::Overview(*inspection).why.isEmpty());
        }
    }

    void aRunGrowsAndShrinksWithoutAReset()
    {
        scenario::Playback playback({builtIn("complete")});
        JournalModel journal;
        StepsModel steps;
        const QAbstractItemModelTester journalTester(&journal);
        const QAbstractItemModelTester stepsTester(&steps);
        journal.show(playback.state().inspection);
        const QSignalSpy resets(&journal, &JournalModel::modelReset);
        for (const int moves : {1, 2, 20, 1, -9, 40, -1, -30}) {
            for (int i = 0; i < std::abs(moves); ++i)
                moves > 0 ? playback.apply(scenario::Move::Step) : playback.stepBack();
            const scenario::PlaybackState state = playback.state();
            journal.show(state.inspection);
            steps.show(state.events);
            QCOMPARE(steps.rowCount(), int(state.events.size()));
            for (EntryIndex entry; entry.value < state.inspection->entries.size();
                 entry = entry.next())
                QCOMPARE(journal.entryAt(journal.indexOf(entry)), entry);
            QVERIFY(!journal.indexOf(EntryIndex::at(state.inspection->entries.size())).isValid());
        }
        QCOMPARE(resets.size(), 0);
    }

    void cellsShowTheBudgetAndWhatACutWouldMean()
    {
        JournalModel journal;
        journal.show(inspectText(envelopeOf(builtIn("complete")),
                                 {.binding = scenario::bindingOf(*builtIn("complete"))}));
        const auto cell = [&](std::uint32_t entry, int column) {
            return journal.indexOf({entry}).siblingAtColumn(column).data().toString();
        };
        QCOMPARE(cell(9, JournalModel::ReservedColumn), u"25");
        QCOMPARE(cell(9, JournalModel::BalanceColumn), u"70");
        QCOMPARE(cell(9, JournalModel::RecoveryColumn), u"uncertain");
        QCOMPARE(cell(13, JournalModel::RecoveryColumn), u"unresolved");
        QCOMPARE(cell(15, JournalModel::RecoveryColumn), u"resumes");
        QCOMPARE(cell(24, JournalModel::RecoveryColumn), u"replays");
    }

    void filtersChooseByWordKindAndTurn()
    {
        scenario::Scenario scenario = *builtIn("complete");
        scenario.turns.at(1).reply =
            scenario::ExactReply{"{\"turn\":1,\"a\":\"\\u6ce8\\u6587 ÄRGER\"}"};
        const auto inspection =
            inspectText(envelopeOf(std::make_shared<scenario::Scenario>(scenario)));
        using Entries = std::vector<std::uint32_t>;
        QCOMPARE(matching(*inspection, u"注文 ärger"_s), Entries{10});
        QCOMPARE(matching(*inspection, u"\"up order\""_s), Entries{2});
        QCOMPARE(matching(*inspection, u"\"order up\""_s), Entries{});
        QCOMPARE(matching(*inspection, u"kind:intent turn:1"_s), (Entries{9, 13}));
        QCOMPARE(matching(*inspection, u"kind:opened,terminal turn:..0 turn:2.."_s),
                 (Entries{0, 16, 24}));
        for (const QString &wrong :
             {u"kind:"_s, u"turn:"_s, u"turn:2..1"_s, u"turn:1..2..3"_s, u"turn:-1"_s})
            QVERIFY(!Filter::parse(wrong));

        JournalModel journal;
        const QAbstractItemModelTester tester(&journal);
        journal.show(inspection, std::make_shared<Matches>(
                                     *inspection, std::vector<EntryIndex>{{2}, {17}, {24}}));
        QCOMPARE(journal.rowCount(), 2);
        QCOMPARE(journal.indexOf({24}), journal.index(1, 0, journal.index(1, 0)));
        QVERIFY(!journal.indexOf({9}).isValid());
    }

    void pagesJoinUpToTheWholePayload()
    {
        scenario::Scenario scenario;
        scenario.decoder = scenario::DecoderKind::Any;
        const QString reply =
            u"注"_s.repeated(9000) + u"\n"_s.repeated(700) + u"é"_s.repeated(5000);
        scenario.turns = {{scenario::ExactReply{reply.toStdString()}}};
        const Payload payload(
            inspectText(envelopeOf(std::make_shared<scenario::Scenario>(scenario))),
            {EntryIndex{2}}, Payload::Mode::Text);
        QString joined;
        for (std::size_t page = 0; page < payload.pageCount(); ++page)
            joined += payload.page(page).text;
        QVERIFY(payload.pageCount() > 4);
        QCOMPARE(joined, reply);
    }

    void aScriptIsRenumberedAsItIsEdited()
    {
        ScriptModel script(*builtIn("out-of-turns"));
        const QAbstractItemModelTester tester(&script);
        script.insertTurn(2, {kernel::ModelFailure{journal::FailureTag::Timeout}});
        script.moveDown(0);
        QCOMPARE(script.index(0).data().toString(), u"Turns 0–3: run the failing test again");
        script.removeTurn(1);
        QCOMPARE(script.index(1).data().toString(), u"Turn 4: fails (Timed out)");
    }

    void cuesKeepEveryDigit()
    {
        scenario::Scenario scenario = *builtIn("deadline-after-resume");
        CueModel cues(scenario);
        const QAbstractItemModelTester tester(&cues);
        QVERIFY(cues.setData(cues.index(0, CueModel::TimeColumn), u"3544790567247868102"_s,
                             Qt::EditRole));
        QVERIFY(!cues.setData(cues.index(0, CueModel::TurnColumn), u"-1"_s, Qt::EditRole));
        QVERIFY(cues.setData(cues.index(2, CueModel::PlaceColumn), 5, Qt::EditRole));
        cues.remove(1);
        cues.append();
        cues.storeIn(scenario);
        QCOMPARE(scenario.clock.at(0).millis, 3544790567247868102);
        QCOMPARE(scenario.injections.at(0).position,
                 (kernel::Position{{1}, 0, kernel::Stage::Invoke, kernel::Moment::During}));
        QCOMPARE(scenario.injections.size(), 2U);
    }

    void everyRuleIsWordedAndDocumented()
    {
        const QString wording = sourcesIn("models/wording");
        const QString docs = sourcesIn("docs");
        int rules = 0;
        for (const auto &match : QRegularExpression(u"Rule \\w+ = \\{\\s*\"([a-z0-9-]+)\""_s)
                                     .globalMatch(sourcesIn("core"))) {
            ++rules;
            QVERIFY2(wording.contains(u'"' + match.captured(1) + u'"'),
                     qPrintable(match.captured(1)));
            QVERIFY2(docs.contains(u'`' + match.captured(1) + u'`'), qPrintable(match.captured(1)));
        }
        QVERIFY(rules > 40);
    }

    void everyPluralHasItsEnglishForms()
    {
        const QString translated = sourcesIn("translations");
        const QString sources = QString(sourcesIn("models") + sourcesIn("views") + sourcesIn("app"))
                                    .remove(QRegularExpression(u"\"\\s*\n\\s*\""_s));
        int plurals = 0;
        for (const auto &match :
             QRegularExpression(u"\"([^\"\n]*%n[^\"\n]*)\""_s).globalMatch(sources)) {
            ++plurals;
            QVERIFY2(translated.contains(u"<source>"_s + match.captured(1)),
                     qPrintable(match.captured(1)));
        }
        QVERIFY(plurals > 10);
    }
};

QTEST_GUILESS_MAIN(Models)
#include "tst_models.moc"
