#include "core/scenario/lesson.h"

#include "core/scenario/scenario_reader.h"

namespace turnscope::scenario {
namespace {

using Problem = ScenarioError::Problem;

enum class Verb { Run, Step, Cancel, Crash, Resume, Replay };
constexpr auto wireNames(Verb /*tag*/)
{
    return nameList("run", "step", "cancel", "crash", "resume", "replay");
}

class LessonReader
{
public:
    explicit LessonReader(const ScenarioFinder &find) : m_find(find) {}

    LessonStep readStep(ObjectReader &in)
    {
        LessonStep step;
        readScenario(in);
        m_scene.tampering.reset();
        step.before = m_scene;
        step.question = readQuestion(in);
        step.explanation = in.require<std::string>("say");
        if (!m_session) {
            in.refuse(Problem::NeedsOneOf, {}, "built_in, scenario");
            in.ignoreTheRest();
            return step;
        }
        in.objects("do", [this](ObjectReader &item) { readMove(item); });
        in.object("tamper", [this](ObjectReader &item) { readTampering(item); });
        if (m_scene.tampering)
            step.before.tampering.emplace();
        in.object("expect", [&](ObjectReader &claims) { step.claims = check(claims); });
        step.after = m_scene;
        return step;
    }

private:
    void readScenario(ObjectReader &in)
    {
        const auto name = in.get<std::string>("built_in");
        SharedScenario chosen = name ? m_find(*name) : nullptr;
        if (name && !chosen)
            in.refuse(Problem::NoSuchBuiltIn, "built_in", *name);
        in.object("scenario", [&](ObjectReader &item) {
            chosen = std::make_shared<const Scenario>(scenarioIn(item));
        });
        in.atMostOne({"built_in", "scenario"});
        if (!chosen || in.hasFailed())
            return;
        m_scene = {chosen, {}};
        m_session = std::make_unique<Session>(Setup{chosen});
    }

    static std::optional<Question> readQuestion(ObjectReader &in)
    {
        const auto text = in.get<std::string>("ask");
        const auto choices = in.strings("choices");
        const auto answer = in.get<std::string>("answer");
        for (const std::string_view key : {"ask", "choices", "answer"}) {
            if (!in.has(key) && (text || choices || answer))
                in.refuse(Problem::NeedsKey,
                          text      ? "ask"
                          : choices ? "choices"
                                    : "answer",
                          std::string(key));
        }
        if (!text || !choices || !answer)
            return std::nullopt;
        constexpr std::size_t maxChoices = 6;
        const auto right = std::ranges::find(*choices, *answer);
        if (choices->size() < 2 || choices->size() > maxChoices)
            in.refuse(Problem::ChoiceCount, "choices", std::to_string(maxChoices));
        else if (right == choices->end())
            in.refuseValue("answer", joinNames(*choices));
        return Question{*text, *choices, static_cast<std::size_t>(right - choices->begin())};
    }

    bool make(Move move)
    {
        if (!m_session->allows(move))
            return false;
        m_session->apply(m_scene.moves.emplace_back(move));
        return true;
    }

    void readMove(ObjectReader &in)
    {
        const Verb verb = in.require<Verb>("move");
        const bool hasPlace = verb == Verb::Run && (in.has("turn") || in.has("attempt") ||
                                                    in.has("before") || in.has("during"));
        const auto place =
            hasPlace ? std::optional(positionIn(in, m_scene.scenario->route)) : std::nullopt;
        constexpr std::array moves = {Move::Step,  Move::Step,    Move::Cancel,
                                      Move::Crash, Move::Recover, Move::Recover};
        const bool isFinished = m_session->host().state() == journal::RecoveryState::Terminal;
        if (verb == (isFinished ? Verb::Resume : Verb::Replay))
            return in.refuse(Problem::ImpossibleMove, "move", std::string(nameOf(verb)));
        bool made =
            place == m_session->position() || make(moves.at(static_cast<std::size_t>(verb)));
        while (made && verb == Verb::Run &&
               (place ? place != m_session->position() : !m_session->ending()))
            made = make(Move::Step);
        if (!made)
            in.refuse(Problem::ImpossibleMove, "move", std::string(nameOf(verb)));
    }

    void readTampering(ObjectReader &in)
    {
        audit::Tampering &tampering = m_scene.tampering.emplace();
        tampering.edit = in.require<audit::Tampering::Edit>("edit");
        tampering.entry = in.require<EntryIndex>("entry");
        in.set("field", tampering.field);
        in.set("value", tampering.value);
        in.set("cover_tracks", tampering.coversTracks);
        const audit::Inspection journal = m_session->host().inspect();
        if (!audit::canTamperWith(journal) || tampering.entry.value >= journal.entries.size())
            in.refuse(Problem::ImpossibleMove, "entry", "tamper");
        else if (const auto tampered = audit::tamper(journal, tampering);
                 !tampered || tampered->caughtBy() == "nothing")
            in.refuse(Problem::ImpossibleMove, "edit",
                      std::string(nameOf(tampering.edit))); // It changes nothing.
    }

    /// Returns how many claims there were.
    std::size_t check(ObjectReader &in)
    {
        const audit::Inspection journal = m_session->host().inspect();
        const auto &ending = m_session->ending();
        const auto *refused = ending ? std::get_if<kernel::Refused>(&*ending) : nullptr;
        const CallCounts &calls = m_session->calls();
        const auto tampered = m_scene.tampering && !in.hasFailed()
                                  ? audit::tamper(journal, *m_scene.tampering)
                                  : tl::unexpected<InputError>(Interrupted());
        const audit::Facts facts = {
            {"outcome", std::string(ending ? kernel::nameOf(*ending) : "running")},
            {"error", std::string(refused != nullptr ? refused->name() : "none")},
            {"state", m_session->host().state()},
            {"entries", journal.entries.size()},
            {"last_entry",
             std::string(journal.entries.empty() ? "none" : journal.entries.back().kind->name)},
            {"committed", journal.committed()},
            {"model_calls", calls.model},
            {"gate_calls", calls.gate},
            {"effects", calls.effect},
            {"repeated_calls", calls.repeated},
            {"caught_by", std::string(tampered ? tampered->caughtBy() : "nothing")}};
        std::size_t claims = 0;
        for (const audit::Fact &fact : facts) {
            const auto claimed = in.raw(fact.key);
            claims += claimed ? 1U : 0U;
            if (claimed && claimed->raw != fact.json())
                in.refuse(Problem::FalseClaim, fact.key, fact.json());
        }
        return claims;
    }

    const ScenarioFinder &m_find;
    Scene m_scene;
    std::unique_ptr<Session> m_session;
};

} // namespace

tl::expected<Lesson, ScenarioError> readLesson(const wire::Buffer &text, const ScenarioFinder &find)
{
    return readForPeople<Lesson>(text, [&](ObjectReader &in) {
        Lesson lesson;
        lesson.title = in.require<std::string>("title");
        in.set("about", lesson.about);
        LessonReader reader(find);
        in.objects("steps",
                   [&](ObjectReader &step) { lesson.steps.push_back(reader.readStep(step)); });
        if (lesson.steps.empty())
            in.refuse(Problem::NoSteps, "steps");
        return lesson;
    });
}

} // namespace turnscope::scenario
