#pragma once

#include "core/source/entry.h"

/// What a caller supplies again on recovery. A journal holds only its hash.
namespace turnscope::source {

struct Seed {
    Digest lifecycle;
    Digest sourceRevision;
    Digest deployment;
    HexBytes task;
    std::int64_t taskBudget = 0;
    Digest proposalSchema;
    std::uint64_t responseLimit = 0;
    std::uint32_t maxIterations = 0;
    std::uint32_t maxStages = 0;
    std::uint32_t maxAttempts = 0;
    std::uint64_t maxStepsPerStage = 0;
    std::uint64_t maxTotalSteps = 0;
    std::int64_t ceiling = 0;
    std::int64_t reservationUnits = 0;
    std::string unit;
    std::string clockDomain;
    std::int64_t initialMillis = 0;
    std::int64_t deadlineMillis = 0;
    std::optional<std::string> programRoot;
    static constexpr auto fields = std::tuple{Field{"lifecycle", &Seed::lifecycle},
                                              Field{"source_revision", &Seed::sourceRevision},
                                              Field{"deployment", &Seed::deployment},
                                              Field{"task", &Seed::task},
                                              Field{"task_budget", &Seed::taskBudget},
                                              Field{"proposal_schema", &Seed::proposalSchema},
                                              Field{"response_limit", &Seed::responseLimit},
                                              Field{"max_iterations", &Seed::maxIterations},
                                              Field{"max_stages", &Seed::maxStages},
                                              Field{"max_attempts", &Seed::maxAttempts},
                                              Field{"max_steps_per_stage", &Seed::maxStepsPerStage},
                                              Field{"max_total_steps", &Seed::maxTotalSteps},
                                              Field{"ceiling", &Seed::ceiling},
                                              Field{"reservation_units", &Seed::reservationUnits},
                                              Field{"unit", &Seed::unit},
                                              Field{"clock_domain", &Seed::clockDomain},
                                              Field{"initial_millis", &Seed::initialMillis},
                                              Field{"deadline_millis", &Seed::deadlineMillis},
                                              Field{"program_root", &Seed::programRoot}};

    /// Whether every value is within the format's range for it.
    [[nodiscard]] bool isValid() const;
};

struct Policy {
    std::string modelBinding;
    std::string policyBinding;
    std::string provider;
    std::uint32_t maxCalls = 0;
    std::uint32_t maxRetries = 0;
    std::uint32_t maxProviders = 0;
    std::uint64_t maxContextTokens = 0;
    std::uint64_t maxOutputTokens = 0;
    std::uint64_t maxAggregateTokens = 0;
    std::int64_t maxCostMicros = 0;
    std::int64_t maxLatencyMillis = 0;
    static constexpr auto fields =
        std::tuple{Field{"model_binding", &Policy::modelBinding},
                   Field{"policy_binding", &Policy::policyBinding},
                   Field{"provider", &Policy::provider},
                   Field{"max_calls", &Policy::maxCalls},
                   Field{"max_retries", &Policy::maxRetries},
                   Field{"max_providers", &Policy::maxProviders},
                   Field{"max_context_tokens", &Policy::maxContextTokens},
                   Field{"max_output_tokens", &Policy::maxOutputTokens},
                   Field{"max_aggregate_tokens", &Policy::maxAggregateTokens},
                   Field{"max_cost_micros", &Policy::maxCostMicros},
                   Field{"max_latency_millis", &Policy::maxLatencyMillis}};
};

struct Pricing {
    std::string currency;
    std::uint8_t minorUnitExponent = 0;
    std::int64_t pricePerWorkUnitMinor = 0;
    std::int64_t moneyCeilingMinor = 0;
    static constexpr auto fields =
        std::tuple{Field{"currency", &Pricing::currency},
                   Field{"minor_unit_exponent", &Pricing::minorUnitExponent},
                   Field{"price_per_work_unit_minor", &Pricing::pricePerWorkUnitMinor},
                   Field{"money_ceiling_minor", &Pricing::moneyCeilingMinor}};
};

struct ByteLimits {
    std::uint64_t maxRequestBytes = 0;
    std::uint64_t maxTotalRequestBytes = 0;
    std::uint64_t maxTotalResponseBytes = 0;
    static constexpr auto fields =
        std::tuple{Field{"max_request_bytes", &ByteLimits::maxRequestBytes},
                   Field{"max_total_request_bytes", &ByteLimits::maxTotalRequestBytes},
                   Field{"max_total_response_bytes", &ByteLimits::maxTotalResponseBytes}};
};

/// What a migrated journal takes over from its predecessor.
struct Carry : Totals {
    std::string previousSchema;
    Digest previousInvocation;
    std::uint64_t previousGeneration = 0;
    Digest previousChain;
    std::string previousProgramRoot;
    std::string destinationProgramRoot;
    std::string oldStateId;
    std::string newStateId;
    std::string migrationFunction;
    std::string migrationClosure;
    std::string taskDigest;
    Turn turns;
    std::int64_t previousCeiling = 0;
    std::uint32_t previousMaxIterations = 0;
    std::uint32_t previousMaxStages = 0;
    std::uint64_t previousMaxStepsPerStage = 0;
    std::uint64_t previousMaxTotalSteps = 0;
    std::int64_t previousReservationUnits = 0;
    std::string previousUnit;
    std::string previousClockDomain;
    std::int64_t previousLastCheckedMillis = 0;
    std::int64_t previousDeadlineMillis = 0;
    std::uint64_t evaluationSteps = 0;
    static constexpr auto fields =
        std::tuple{Field{"previous_schema", &Carry::previousSchema},
                   Field{"previous_invocation", &Carry::previousInvocation},
                   Field{"previous_generation", &Carry::previousGeneration},
                   Field{"previous_chain", &Carry::previousChain},
                   Field{"previous_program_root", &Carry::previousProgramRoot},
                   Field{"destination_program_root", &Carry::destinationProgramRoot},
                   Field{"old_state_id", &Carry::oldStateId},
                   Field{"new_state_id", &Carry::newStateId},
                   Field{"migration_function", &Carry::migrationFunction},
                   Field{"migration_closure", &Carry::migrationClosure},
                   Field{"task_digest", &Carry::taskDigest},
                   Field{"carried_model_units", &Totals::modelUnits},
                   Field{"carried_stage_fuel", &Totals::stageFuel},
                   Field{"carried_turns", &Carry::turns},
                   Field{"carried_stages", &Totals::stages},
                   Field{"carried_effects", &Totals::effects},
                   Field{"carried_attempts", &Totals::attempts},
                   Field{"previous_ceiling", &Carry::previousCeiling},
                   Field{"previous_max_iterations", &Carry::previousMaxIterations},
                   Field{"previous_max_stages", &Carry::previousMaxStages},
                   Field{"previous_max_steps_per_stage", &Carry::previousMaxStepsPerStage},
                   Field{"previous_max_total_steps", &Carry::previousMaxTotalSteps},
                   Field{"previous_reservation_units", &Carry::previousReservationUnits},
                   Field{"previous_unit", &Carry::previousUnit},
                   Field{"previous_clock_domain", &Carry::previousClockDomain},
                   Field{"previous_last_checked_millis", &Carry::previousLastCheckedMillis},
                   Field{"previous_deadline_millis", &Carry::previousDeadlineMillis},
                   Field{"evaluation_steps", &Carry::evaluationSteps}};

    /// The `handoff_digest` of a version 3 journal.
    [[nodiscard]] Digest digest() const;
};

struct Wait {
    Digest wrapperBinding;
    std::uint64_t evaluationFuel = 0;
    static constexpr auto fields = std::tuple{Field{"wrapper_binding", &Wait::wrapperBinding},
                                              Field{"evaluation_fuel", &Wait::evaluationFuel}};
};

struct Binding {
    Seed seed;
    Omittable<Digest> evaluator; ///< The reference's, if it is left out.
    Omittable<Policy> policy;
    Omittable<Pricing> pricing;
    Omittable<ByteLimits> io;
    Omittable<Carry> carry;
    Omittable<Wait> wait;
    static constexpr auto fields =
        std::tuple{Field{"seed", &Binding::seed},     Field{"evaluator", &Binding::evaluator},
                   Field{"policy", &Binding::policy}, Field{"pricing", &Binding::pricing},
                   Field{"io", &Binding::io},         Field{"carry", &Binding::carry},
                   Field{"wait", &Binding::wait}};

    /// Nothing for a migration with prices, a policy or byte limits, whose hand-off is not
    /// specified.
    [[nodiscard]] std::optional<Digest> identity(Version version) const;
};

/// The reference's command-line config. Its other keys are of no use here.
struct Config {
    std::int64_t deadlineMillis = 0;
    std::int64_t ceiling = 0;
    std::int64_t reservationUnits = 0;
    std::uint64_t responseLimit = 0;
    std::uint32_t maxIterations = 0;
    std::uint32_t maxStages = 0;
    std::uint64_t maxStepsPerStage = 0;
    std::uint64_t maxTotalSteps = 0;
    Omittable<Pricing> pricing;
    Omittable<ByteLimits> io;
    static constexpr auto fields =
        std::tuple{Field{"deadline_millis", &Config::deadlineMillis},
                   Field{"ceiling", &Config::ceiling},
                   Field{"reservation_units", &Config::reservationUnits},
                   Field{"response_limit", &Config::responseLimit},
                   Field{"max_iterations", &Config::maxIterations},
                   Field{"max_stages", &Config::maxStages},
                   Field{"max_steps_per_stage", &Config::maxStepsPerStage},
                   Field{"max_total_steps", &Config::maxTotalSteps},
                   Field{"pricing", &Config::pricing},
                   Field{"io_limits", &Config::io}};
};

inline constexpr std::uint32_t maxAttemptsPerTurn = 4;

/// As much as is known of what a journal was run under. What is not known stands at the format's
/// own limit, or is learnt from the first entry that shows it.
struct Limits {
    Limits() = default;
    explicit Limits(const Config &config);
    explicit Limits(const Binding &binding);

    /// The version that its outermost layer makes a journal. None if it has no layer.
    [[nodiscard]] std::optional<Version> version() const;

    std::uint32_t maxIterations = 4096;
    std::uint32_t maxStages = 12289;
    std::uint64_t maxTotalSteps = 1000000000;
    std::optional<std::uint32_t> maxAttempts;
    std::optional<std::uint64_t> responseLimit;
    std::optional<std::uint64_t> stageFuel;
    std::optional<std::int64_t> reservationUnits;
    std::optional<std::int64_t> ceiling;
    std::optional<std::int64_t> deadlineMillis;
    std::optional<Policy> policy;
    std::optional<Pricing> pricing;
    std::optional<ByteLimits> io;
    std::optional<Carry> carry;
    std::optional<Wait> wait;
};

} // namespace turnscope::source
