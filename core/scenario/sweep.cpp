#include "core/scenario/sweep.h"

#include <atomic>
#include <future>

namespace turnscope::scenario {
namespace {

using journal::RecoveryState;
using kernel::Position;

constexpr std::uint32_t maxSweptPolls = 12;

/// A run with no fault, and every fault that could have befallen it.
struct Unbroken {
    explicit Unbroken(const Setup &setup);

    std::vector<SweepCase> cases;
    kernel::Ending ending;
    std::optional<wire::Digest> chain; ///< If a resumed run must end on it.
};

Unbroken::Unbroken(const Setup &setup)
{
    Session session(setup);
    const auto stages = stagesOf(setup.scenario->route);
    while (!session.ending()) {
        const Position here = session.position();
        const std::uint64_t commits = session.commits();
        if (std::holds_alternative<Intervention>(session.apply(Move::Step)))
            continue;
        const auto stage = std::ranges::find(stages, here.stage, &kernel::StageInfo::stage);
        // The kernel looks for a cancellation at its five points, and the other routes everywhere.
        const bool sees = !setup.scenario->isCausal() ||
                          (stage->cancellationPoint && here.moment == kernel::Moment::Before);
        if (sees && here.polls < maxSweptPolls)
            cases.push_back({{here, Fault::Cancel}});
        if (here.polls < maxSweptPolls)
            cases.push_back({{here, Fault::Crash}});
        for (std::uint32_t passed = 0; passed < session.commits() - commits; ++passed)
            cases.push_back(
                {{.position = here, .fault = Fault::RefuseWrite, .afterCommits = passed}});
    }
    ending = *session.ending();
    if (setup.scenario->route != Route::Source) // There a resume adds a replay pass.
        chain = session.host().envelope().chain;
}

bool endsAlike(const kernel::Ending &one, const kernel::Ending &other)
{
    const auto *finished = std::get_if<kernel::Finished>(&one);
    const auto *refused = std::get_if<kernel::Refused>(&one);
    return one.index() == other.index() && kernel::outcomeOf(one) == kernel::outcomeOf(other) &&
           (finished == nullptr ||
            finished->payload == std::get<kernel::Finished>(other).payload) &&
           (refused == nullptr || refused->name() == std::get<kernel::Refused>(other).name());
}

/// One fault, and the recoveries after it.
class Trial
{
public:
    Trial(Setup setup, SweepCase &result)
        : m_result(result),
          m_keepsJournal(setup.scenario->keepsJournal()),
          m_session(withFault(std::move(setup)), [this](const Position &) { ++m_seamCalls; })
    {}

    void carryOut(const Unbroken &unbroken)
    {
        finishRun();
        m_result.state = host().state();
        if (m_result.state == RecoveryState::Resumable) {
            // A cancelled attempt has used up one of its retries, and a deadline does not wait.
            const Position &at = m_result.fault.position;
            const bool spentAnAttempt = m_result.fault.fault == Fault::Cancel &&
                                        at.stage != kernel::Stage::Observe &&
                                        at != at.before(kernel::Stage::Reserve);
            recover();
            const auto *refused = std::get_if<kernel::Refused>(&*m_session.ending());
            if (!spentAnAttempt && (refused == nullptr || refused->name() != "DeadlineExceeded"))
                hold(Promise::SameEnd,
                     endsAlike(*m_session.ending(), unbroken.ending) &&
                         (!unbroken.chain || host().envelope().chain == unbroken.chain));
        }
        hold(Promise::ValidJournal, host().state() != RecoveryState::Invalid);
        if (host().state() == RecoveryState::Resumable)
            return;
        const auto touched = [this] {
            return std::tuple(m_seamCalls, host().entries(), host().generation());
        };
        const auto before = touched();
        recover();
        hold(Promise::NoTouch, touched() == before);
    }

private:
    [[nodiscard]] Setup withFault(Setup setup) const
    {
        setup.injections = {{m_result.fault}};
        return setup;
    }
    Host &host() { return m_session.host(); }

    void hold(Promise promise, bool kept)
    {
        if (!kept)
            m_result.broken.insert(promise);
    }

    void recover()
    {
        m_session.apply(Move::Recover);
        while (!m_session.ending() && m_session.position().stage == kernel::Stage::Recover)
            m_session.apply(Move::Step);
        hold(Promise::NoRefund, !m_keepsJournal || std::min(host().charged(), host().committed()) >=
                                                       m_session.chargedAtLastCall());
        finishRun();
    }

    void finishRun()
    {
        m_session.finish();
        const CallCounts &calls = m_session.calls();
        m_result.repeatedCalls += calls.repeated;
        hold(Promise::NoRepeat, calls.repeated == 0);
        hold(Promise::IntentFirst, !m_keepsJournal || calls.unannounced == 0);
        hold(Promise::GrantFirst, calls.ungranted == 0);
    }

    SweepCase &m_result;
    bool m_keepsJournal; ///< A form that keeps none promises nothing of one.
    std::uint64_t m_seamCalls = 0;
    Session m_session;
};

} // namespace

tl::expected<std::vector<SweepCase>, Interrupted> sweep(const SharedScenario &scenario,
                                                        const audit::Progress &progress,
                                                        const Substitutes &substitutes)
{
    Setup setup = {std::make_shared<const Scenario>(withoutFaults(*scenario))};
    Unbroken unbroken(setup);
    setup.substitutes = substitutes;
    std::vector<SweepCase> cases = std::move(unbroken.cases);

    std::atomic<std::size_t> next = 0;
    const auto work = [&](const std::function<void(double)> &report) {
        for (std::size_t i = 0; !progress.stop.stop_requested() && (i = next++) < cases.size();) {
            Trial(setup, cases[i]).carryOut(unbroken);
            // A case costs as much as the run up to it.
            if (const double share = static_cast<double>(i) / static_cast<double>(cases.size());
                report)
                report(share * share);
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core)
        helpers.push_back(std::async(std::launch::async, work, nullptr));
    work(progress.report);
    for (std::future<void> &helper : helpers)
        helper.get();
    if (progress.stop.stop_requested())
        return tl::unexpected(Interrupted());
    return cases;
}

} // namespace turnscope::scenario
