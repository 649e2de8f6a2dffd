#include "core/audit/flat_digests.h"
#include "core/audit/formats/causal_entries.h"
#include "core/audit/formats/source_story.h"
#include "core/audit/rules.h"

namespace turnscope::audit {
namespace {

using source::Header;
using source::Limits;
using source::Version;
using Result = Check::Result;
namespace broken = source::rules;

constexpr auto sourceErrors = std::to_array<RenamedError>({{"file-too-large", {"Capacity", 0}},
                                                           {"SchemaMismatch", {"Malformed", 2}},
                                                           {"InvocationMismatch", {"Binding", 3}},
                                                           {"no-entries", {"Capacity", 4}},
                                                           {"too-many-entries", {"Capacity", 4}},
                                                           {"wrong-seq", {"Order", 5}},
                                                           {"Decode", {"Malformed", 5}},
                                                           {"ChainMismatch", {"Chain", 6}},
                                                           {"not-canonical", {"Malformed", 7}},
                                                           {"repeated-key", {"Malformed", 7}}});

constexpr Format formatNamed(std::string_view name)
{
    return {name,
            Format::Family::Source,
            &source::Kinds::all,
            turnPhases,
            sourceErrors,
            name == "source-v2" || name == "source-v6" ? Format::Use::Runnable
                                                       : Format::Use::ReadOnly};
}

constexpr std::array sourceFormats = {formatNamed("source"),    formatNamed("source-v1"),
                                      formatNamed("source-v2"), formatNamed("source-v3"),
                                      formatNamed("source-v4"), formatNamed("source-v5"),
                                      formatNamed("source-v6"), formatNamed("source-v7")};

std::optional<Version> versionOf(const Format &format)
{
    const auto number = &format - sourceFormats.data();
    return number > 0 ? std::optional(static_cast<Version>(number)) : std::nullopt;
}

/// Times are shown as dates only on the clock that is known to count from 1970.
Fact timeFact(std::string_view key, std::int64_t millis, const std::optional<Header> &header)
{
    Fact fact(key, millis);
    if (header && header->clockDomain == "unix_epoch_millis.v1")
        fact.value = Instant{millis};
    return fact;
}

class SourceAudit
{
public:
    explicit SourceAudit(const FileAudit &file)
        : m_file(file),
          m_version(versionOf(*file.builder.format())),
          m_header(file.readHeader<Header>()),
          m_binding(checkHeader()),
          m_recorder(file.builder, source::maxEntries),
          m_validator(m_version, m_header ? std::optional(m_header->invocation) : std::nullopt,
                      limits())
    {}

    void add(const EntryText &text, const wire::TextOwner &owner)
    {
        if (text.node != nullptr)
            source::readEntry(*text.node, owner, m_reading);
        else
            m_reading.clear();
        if (!m_recorder.begin(text, m_reading))
            m_validator.loseTrack();
        std::optional<Group> opens;
        if (const auto &entry = m_reading.entry) {
            const EntryIndex index = m_recorder.index();
            if (index.value == 0 && m_header && m_version)
                m_digests.emplace(m_header->chainOpening(*m_version, *entry), m_header->invocation,
                                  m_file.expected.head);
            if (m_digests)
                m_recorder.compareWith(m_digests->add(text.text, [&](wire::JsonWriter &json) {
                    source::writeEntry(json, index, *entry);
                }));
            m_recorder.apply(m_validator.check(index, *entry));
            opens = m_story.add(index, *entry, m_reading.turn);
            const auto *terminal = source::as<source::Terminal>(*entry);
            const auto *transition = std::get_if<source::Transition>(&*entry);
            if ((terminal != nullptr && terminal->status != source::Status::Complete &&
                 terminal->status != source::Status::Suspend) ||
                (transition != nullptr && transition->turnCase == journal::Case::Fail))
                m_recorder.markAsFailure();
        }
        m_recorder.finish(m_validator.state(), m_reading.fields, opens);
    }

    Inspection conclude()
    {
        m_file.requireEntries();
        const auto digests = m_digests && m_recorder.allRead()
                                 ? std::optional(m_digests->finish("]}"))
                                 : std::nullopt;
        const std::size_t entries = m_recorder.index().value;
        Result chainResult = Result::NotChecked;
        if (m_header && digests && !m_file.document.isCutOff()) {
            // Entries lost from the end show in the count, which says more than the chain can.
            const bool counted =
                m_file.builder.anyEntryChanged() ||
                m_file.expect(broken::wrongGeneration, "generation", std::to_string(entries),
                              std::to_string(m_header->generation));
            if (entries != m_header->generation)
                m_file.builder.refuse(broken::wrongGeneration);
            chainResult =
                counted ? m_file.checkChain(m_header->chain.toString(), digests->chain.toString())
                        : Result::NotChecked;
            m_file.checkLayout(*m_header, m_recorder, source::maxJournalBytes);
        }
        m_file.checkHead(digests ? digests->reached : std::nullopt);
        const auto handoff = handoffOf();
        auto predecessor =
            handoff ? std::optional(m_file.checkPredecessor("invocation", handoff->claims))
                    : std::nullopt;
        // Totals that agree do not show that it is the right journal. The binding or a claim does.
        if (predecessor && predecessor->result == Result::Passed && !handoff->invocation &&
            (!m_header || m_file.expected.predecessor->successor != m_header->invocation))
            predecessor->result = Result::NotChecked;

        Inspection inspection = m_file.builder.snapshot();
        if (m_header) {
            inspection.invocation = m_header->invocation;
            inspection.header = {
                {"schema", m_header->schema},
                {"generation", m_header->generation},
                {"clock_domain", m_header->clockDomain},
                timeFact("last_checked_millis", m_header->lastCheckedMillis, m_header),
                {"chain", m_header->chain}};
        }
        inspection.chain = digests ? std::optional(digests->chain) : std::nullopt;
        inspection.head = digests ? digests->head : std::nullopt;
        inspection.handoff = handoff;
        inspection.bound = boundFacts();
        inspection.checks = checks(chainResult);
        if (predecessor)
            inspection.checks.push_back(*predecessor);
        m_story.describe(inspection, m_version.value_or(Version::Execution), m_validator);
        return inspection;
    }

private:
    /// Returns the binding, unless it is another journal's.
    const source::Binding *checkHeader()
    {
        const auto *binding = m_file.expected.bound<source::Binding>();
        if (!m_header)
            return nullptr;
        if (!m_version) {
            m_file.report(
                {.rule = &rules::unknownSchema, .key = "schema", .found = m_header->schema});
            return nullptr;
        }
        if (!policy::isToken(m_header->clockDomain, 128))
            m_file.report({&rules::headerBadValue, std::nullopt, "clock_domain",
                           "[A-Za-z0-9_.:/-]{1,128}", m_header->clockDomain});
        // A config lacks the layers that only a library caller has, but a whole binding has them
        // all.
        const auto *config = m_file.expected.bound<source::Config>();
        const auto layered =
            binding != nullptr
                ? Limits(*binding).version().value_or(std::min(*m_version, Version::Execution))
                : (config != nullptr ? Limits(*config).version() : std::nullopt)
                      .value_or(*m_version);
        if (!m_file.expect(broken::otherVersion, "schema",
                           std::to_string(static_cast<int>(layered)),
                           std::to_string(static_cast<int>(*m_version))))
            return nullptr;
        const auto derived = binding != nullptr ? binding->identity(*m_version) : std::nullopt;
        for (const std::optional<Digest> &wanted : {m_file.expected.identity(), derived}) {
            if (wanted && !m_file.expect(rules::otherInvocation, "invocation", wanted->toString(),
                                         m_header->invocation.toString())) {
                m_identityResult = Result::Failed;
                return nullptr;
            }
        }
        m_identityResult = derived ? Result::Passed : Result::NotChecked;
        if (binding != nullptr)
            m_file.expect(broken::otherClock, "clock_domain", binding->seed.clockDomain,
                          m_header->clockDomain);
        if (const std::int64_t floor = binding != nullptr ? binding->seed.initialMillis : 0;
            m_header->lastCheckedMillis < floor)
            m_file.expect(broken::clockTooEarly, "last_checked_millis", std::to_string(floor),
                          std::to_string(m_header->lastCheckedMillis));
        return binding;
    }

    [[nodiscard]] Limits limits() const
    {
        if (const auto *config = m_file.expected.bound<source::Config>())
            return Limits(*config);
        return m_binding != nullptr ? Limits(*m_binding) : Limits();
    }

    [[nodiscard]] std::optional<Handoff> handoffOf() const
    {
        if (!m_story.isMigrated())
            return std::nullopt;
        Handoff handoff;
        if (const auto &carry = m_validator.limits().carry) {
            handoff = {carry->previousInvocation,
                       carry->previousChain,
                       {{"invocation", carry->previousInvocation},
                        {"chain", carry->previousChain},
                        {"generation", carry->previousGeneration}}};
        }
        handoff.claims.emplace_back("terminal_status", source::Status::Suspend);
        if (m_story.firstTurn())
            handoff.claims.emplace_back("next_turn", m_story.firstTurn());
        if (const auto carried = m_story.carried(m_validator)) {
            append(handoff.claims, {{"model_units", carried->modelUnits},
                                    {"stage_fuel", carried->stageFuel},
                                    {"stages", carried->stages},
                                    {"effects", carried->effects},
                                    {"attempts", carried->attempts}});
        }
        return handoff;
    }

    [[nodiscard]] Facts boundFacts() const
    {
        const Limits &known = m_validator.limits();
        if (!known.deadlineMillis)
            return {};
        Facts facts = {timeFact("deadline_millis", *known.deadlineMillis, m_header),
                       {"ceiling", known.ceiling},
                       {"max_iterations", known.maxIterations},
                       {"max_attempts", known.maxAttempts},
                       {"max_stages", known.maxStages},
                       {"max_total_steps", known.maxTotalSteps},
                       {"response_limit", known.responseLimit}};
        if (m_binding != nullptr)
            append(facts,
                   {{"task", m_binding->seed.task}, {"program_root", m_binding->seed.programRoot}});
        return facts;
    }

    [[nodiscard]] std::vector<Check> checks(Result chainResult) const
    {
        const bool hasLimits = m_validator.limits().deadlineMillis.has_value();
        const bool allLimits =
            hasLimits &&
            (m_version < Version::Priced || m_validator.limits().version() == m_version) &&
            (!m_validator.folds().lacksCarry() || m_validator.state() == RecoveryState::Terminal);
        const bool inOrder = m_validator.isOnTrack();
        const auto result = [this](bool possible, std::initializer_list<const Rule *> rules) {
            const Result found = m_recorder.resultOf(rules);
            return possible || found == Result::Failed ? found : Result::NotChecked;
        };
        return {{"order",
                 result(inOrder, {&rules::wrongSeq, &broken::outOfOrder, &broken::afterOutcome,
                                  &broken::stageOrder, &broken::stageMissing, &broken::wrongValue,
                                  &broken::wrongReference, &broken::kindNotInVersion})},
                {"digests", result(true, {&broken::contentDigest, &broken::snapshotDigest})},
                {"chain", chainResult},
                {"totals", result(inOrder, {&broken::wrongTotal, &broken::badEvidence})},
                {"attempt_digests", result(m_header && (hasLimits || m_validator.folds().money()),
                                           {&broken::attemptDigest})},
                {"limits", result(allLimits && inOrder, {&broken::overLimit, &broken::tooSmall})},
                {"binding", m_identityResult},
                {"program", Result::NotChecked}};
    }

    const FileAudit &m_file;
    std::optional<Version> m_version;
    std::optional<Header> m_header;
    Result m_identityResult = Result::NotChecked;
    const source::Binding *m_binding;
    EntryRecorder m_recorder;
    source::Validator m_validator;
    SourceStory m_story;
    std::optional<FlatDigests> m_digests;
    journal::Reading<source::Entry> m_reading;
};

} // namespace

const Format &sourceFormat(std::optional<Version> version)
{
    return sourceFormats.at(version ? static_cast<std::size_t>(*version) : 0);
}

tl::expected<Inspection, Interrupted> inspectSource(const FileAudit &file)
{
    SourceAudit audit(file);
    return file.readEntries(audit).map([&] { return audit.conclude(); });
}

} // namespace turnscope::audit
