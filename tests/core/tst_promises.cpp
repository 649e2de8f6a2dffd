#include "core/journal/entry_codec.h"
#include "core/journal/journal_writer.h"
#include "core/scenario/playback.h"
#include "core/scenario/scripted_seams.h"
#include "tests/support/samples.h"
#include "tests/support/vector_seams.h"

#include <rapidcheck.h>

using namespace turnscope;
using namespace turnscope::test;
using kernel::RunError;
using kernel::Stage;
using scenario::Move;

static_assert(!std::is_default_constructible_v<kernel::ModelCapability>);
static_assert(!std::is_convertible_v<std::string, kernel::ModelCapability>);

namespace {

RunError errorOf(const kernel::Ending &ending)
{
    return std::get<kernel::Refused>(ending).error;
}

/// A gate with one answer for every proposal.
struct FixedGate final : kernel::Gate {
    explicit FixedGate(kernel::Refusable<kernel::Grant> fixed) : answer(std::move(fixed)) {}
    kernel::Refusable<kernel::Grant> authorize(const kernel::Proposal & /*proposal*/) override
    {
        return answer;
    }
    kernel::Refusable<kernel::Grant> answer;
};

audit::SharedInspection runWithGate(kernel::Gate &gate)
{
    struct : kernel::Clock {
        [[nodiscard]] std::int64_t nowMillis() const override { return 0; }
    } const clock;
    const scenario::Surroundings surroundings = {clock, {}, [](const kernel::Position &) {}};
    kernel::BudgetLedger ledger({120}, clock, {});
    scenario::ScriptedSeams scripted(builtIn("complete"), surroundings, ledger);
    const kernel::Seams usual = scripted.seams(nullptr);
    kernel::KernelRun run(scripted.configuration(), {usual.capability,
                                                     usual.observer,
                                                     usual.budget,
                                                     usual.model,
                                                     usual.decoder,
                                                     gate,
                                                     usual.effect,
                                                     usual.reducer,
                                                     nullptr,
                                                     {}});
    run.finish();
    return inspectText(journal::writeBare(run.journal()).text.view());
}

} // namespace

class Promises : public QObject
{
    Q_OBJECT

private slots:
    void aCallHappensOnlyAfterItsIntentIsStored()
    {
        const std::map<Stage, std::string_view> guards = {{Stage::Invoke, "request_intent"},
                                                          {Stage::Decode, "response_recorded"},
                                                          {Stage::Authorize, "proposal_admitted"},
                                                          {Stage::Effect, "effect_intent"}};
        int checked = 0;
        scenario::Session session({builtIn("complete")}, [&](const kernel::Position &call) {
            const Stage stage = call.stage;
            if (guards.contains(stage) &&
                kindOf(storedBy(session).entries.back()).name == guards.at(stage))
                ++checked;
        });
        session.finish();
        QCOMPARE(checked, 12);
    }

    void aCrashAnywhereRepeatsNoCallAndRefundsNothing()
    {
        const auto scenario = builtIn("complete");
        int resumed = 0;
        for (int steps = 0;; ++steps) {
            std::map<std::pair<Turn, Stage>, int> calls;
            scenario::Session session({scenario}, [&](const kernel::Position &call) {
                ++calls[{call.turn, call.stage}];
            });
            for (int i = 0; i < steps && !session.ending(); ++i)
                session.apply(Move::Step);
            if (session.ending())
                break;
            session.apply(Move::Crash);
            const Bytes atCrash = envelopeOf(session);
            const auto state = storedBy(session).entries.empty() ? audit::RecoveryState::Resumable
                                                                 : inspectText(atCrash)->state;
            session.apply(Move::Recover);
            const kernel::Ending ending = session.finish();

            for (const auto &[call, times] : calls)
                QVERIFY(times == 1 || call.second == Stage::Observe);
            if (state == audit::RecoveryState::Resumable) {
                ++resumed;
                QCOMPARE(envelopeOf(session), envelopeOf(scenario));
            } else {
                QCOMPARE(errorOf(ending), state == audit::RecoveryState::Uncertain
                                              ? RunError::UncertainIntent
                                              : RunError::UnresolvedPrefix);
                QCOMPARE(envelopeOf(session), atCrash);
            }
        }
        QCOMPARE(resumed, 6); // Before and during `observe`, in each of three turns.
    }

    void aReplayTouchesNoSeam()
    {
        int calls = 0;
        scenario::Session session({builtIn("complete")},
                                  [&](const kernel::Position &) { ++calls; });
        session.finish();
        const Bytes before = envelopeOf(session);
        calls = 0;
        session.apply(Move::Recover);
        QCOMPARE(std::get<kernel::Replayed>(session.finish()).outcome, journal::Outcome::Complete);
        QCOMPARE(calls, 0);
        QCOMPARE(envelopeOf(session), before);
    }

    void theDeadlineAndTheClockSurviveAResume()
    {
        scenario::Session session({builtIn("deadline-after-resume")});
        session.finish();
        session.apply(Move::Recover);
        QCOMPARE(session.nowMillis(), 45000);
        QCOMPARE(std::get<kernel::Finished>(session.finish()).payload, "budget_refused");
        QCOMPARE(session.calls().model, 0U);
    }

    void noTurnOpensWithoutRoomToCloseIt()
    {
        scenario::Session session({scenarioOf(standardScenario(2048, 30))});
        QCOMPARE(errorOf(session.finish()), RunError::JournalFull);
        QCOMPARE(storedBy(session).entries.size(), 2047U * 8);
        QCOMPARE(inspectText(envelopeOf(session))->state, audit::RecoveryState::Resumable);
    }

    void aGateCannotMakeTheKernelWriteAnInvalidJournal()
    {
        FixedGate sameGrant(kernel::Grant{});
        const auto reused = runWithGate(sameGrant);
        QCOMPARE(rulesOf(*reused), "");
        QVERIFY(reused->field(reused->failure.value(), "reason").equals("grant_reused"));

        FixedGate notText(tl::unexpected<std::string>("\xff"));
        const auto refused = runWithGate(notText);
        QVERIFY(refused->field(refused->failure.value(), "reason").equals("hex:ff"));
    }

    void anyMovesLeaveASoundJournalAndSteppingBackUndoesThem()
    {
        const auto scenario = builtIn("crash-between-turns");
        QVERIFY(rc::check([&] {
            const auto moves =
                *rc::gen::container<std::vector<Move>>(rc::gen::weightedElement<Move>(
                    {{40, Move::Step}, {1, Move::Cancel}, {1, Move::Crash}, {6, Move::Recover}}));
            const auto summary = [](const scenario::PlaybackState &state) {
                return std::tuple(state.position, state.inspection->chain, state.events.size(),
                                  state.calls.model, state.allowed);
            };
            scenario::Playback playback({scenario});
            std::vector<scenario::PlaybackState> states;
            for (const Move move : moves) {
                if (!playback.session().allows(move))
                    continue;
                states.push_back(playback.state());
                playback.apply(move);
                RC_ASSERT(playback.state().inspection->findings.empty());
                RC_ASSERT(playback.state().calls.repeated == 0U);
            }
            for (int undone = 0; undone < 5 && !states.empty(); ++undone, states.pop_back()) {
                playback.stepBack();
                const bool same = summary(playback.state()) == summary(states.back());
                RC_ASSERT(same);
            }
        }));
    }
};

QTEST_GUILESS_MAIN(Promises)
#include "tst_promises.moc"
