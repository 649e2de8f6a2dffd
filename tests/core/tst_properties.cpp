#include "core/audit/inspect.h"
#include "core/journal/journal_writer.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/reproduction.h"
#include "core/scenario/scenario_file.h"
#include "models/files/catalogue.h"
#include "tests/support/samples.h"

#include <QRegularExpression>

#include <rapidcheck.h>

using namespace turnscope;
using namespace turnscope::test;

namespace {

std::size_t below(std::size_t limit)
{
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

scenario::SharedScenario anyBuiltIn()
{
    std::vector<scenario::SharedScenario> all;
    for (const files::BuiltIn &listed : files::builtIns())
        all.push_back(builtIn(listed.name));
    return all[below(all.size())];
}

/// With a few of its numbers set to values at the edges of their types.
Bytes withOddNumbers(const Bytes &json)
{
    static const QRegularExpression number(QStringLiteral("(?<=\": )[0-9]+"));
    const QStringList edges =
        QStringLiteral(
            "0 1 2 -1 4294967295 9223372036854775807 -9223372036854775808 18446744073709551615")
            .split(u' ');
    QString text = QString::fromStdString(json);
    for (std::size_t edits = 1 + below(2); edits > 0; --edits) {
        std::vector<QRegularExpressionMatch> found;
        for (const QRegularExpressionMatch &match : number.globalMatch(text))
            found.push_back(match);
        if (found.empty())
            break;
        const QRegularExpressionMatch &chosen = found[below(found.size())];
        text.replace(
            chosen.capturedStart(), chosen.capturedLength(),
            edges.at(static_cast<qsizetype>(below(static_cast<std::size_t>(edges.size())))));
    }
    return text.toStdString();
}

/// Written afresh, so that only the order of the entries can be at fault.
bool passes(const journal::Journal &entries, const wire::Digest &invocation)
{
    journal::JournalWriter writer;
    writer.update(entries);
    return inspectText(std::move(writer).envelope(invocation, entries.size()).text.view())->ok();
}

} // namespace

class Properties : public QObject
{
    Q_OBJECT

private slots:
    void whateverARunWritesPassesTheAuditAndIsReadBackTheSame()
    {
        QVERIFY(rc::check([] {
            const Bytes text = withOddNumbers(scenario::writeScenario(*anyBuiltIn()));
            RC_LOG() << text;
            const auto read = scenario::readScenario(wire::Buffer(text));
            RC_PRE(read.has_value());
            const auto odd = std::make_shared<const scenario::Scenario>(*read);
            scenario::Session session({odd});
            session.finish();
            if (session.allows(scenario::Move::Recover)) {
                session.apply(scenario::Move::Recover);
                session.finish();
            }
            RC_PRE(session.host().entries() > 0U);
            const Bytes written = envelopeOf(session);
            const auto journal = inspectText(written);
            RC_LOG() << rulesOf(*journal);
            RC_ASSERT(journal->ok());
            RC_ASSERT(envelopeOf(scenario::Session(scenario::setupFrom(odd, journal).value())) ==
                      written);
            RC_ASSERT(scenario::checked(scenario::reproduce(journal, {}).scenario).has_value());
        }));
    }

    void everyPrefixPassesAndEverySwapOrOmissionIsCaught()
    {
        for (const files::BuiltIn &listed : files::builtIns()) {
            if (!builtIn(listed.name)->isCausal())
                continue;
            scenario::Session session({builtIn(listed.name)});
            session.finish();
            const journal::Journal whole = storedBy(session).entries;
            for (std::ptrdiff_t at = 0; at + 1 < std::ssize(whole); ++at) {
                const std::string place =
                    std::string(listed.name).append(" ").append(std::to_string(at));
                QVERIFY2(passes({whole.begin(), whole.begin() + at + 1}, session.invocation()),
                         place.c_str());
                journal::Journal edited = whole;
                std::iter_swap(edited.begin() + at, edited.begin() + at + 1);
                QVERIFY2(!passes(edited, session.invocation()), place.c_str());
                edited.erase(edited.begin() + at + 1);
                QVERIFY2(!passes(edited, session.invocation()), place.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(Properties)
#include "tst_properties.moc"
