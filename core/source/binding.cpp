#include "core/source/binding.h"

namespace turnscope::source {
namespace {

using wire::JsonWriter;
using wire::objectText;

std::string named(std::string_view name)
{
    return "semaprax.live-invocation." + std::string(name);
}

Digest layer(std::string_view domain, std::string_view preimage)
{
    return Digest::inDomain(named(domain), preimage);
}

Digest pricedLayer(const Digest &base, const Seed &seed, const Pricing &pricing)
{
    return layer("source-pricing-binding.v4", objectText([&](JsonWriter &json) {
                     json.member("schema", named("source-pricing-binding.v4"))
                         .member("base_invocation", base)
                         .member("work_unit", seed.unit)
                         .member("fixed_reservation_units", seed.reservationUnits);
                     wire::writeFields(json, pricing);
                 }));
}

Digest policyLayer(const Digest &base, const Seed &seed, const Policy &policy)
{
    return layer("source-id.v6", objectText([&](JsonWriter &json) {
                     wire::writeFields(json.member("schema", named("source-policy-binding.v6"))
                                           .member("base_invocation", base),
                                       policy);
                     json.member("deadline_millis", seed.deadlineMillis);
                 }));
}

Digest byteLayer(const Digest &base, const ByteLimits &io)
{
    std::string preimage = base.toString();
    for (const std::uint64_t limit :
         {io.maxRequestBytes, io.maxTotalRequestBytes, io.maxTotalResponseBytes})
        preimage += '\0' + std::to_string(limit);
    return layer("source-io-id.v5", preimage + '\0' + "0,0,0,0" + '\0');
}

} // namespace

bool Seed::isValid() const
{
    const auto within = [](std::uint64_t value, std::uint64_t most) {
        return value >= 1 && value <= most;
    };
    const Limits most;
    return task.size() <= 65536 && within(responseLimit, 65536) &&
           within(maxIterations, most.maxIterations) && within(maxStages, most.maxStages) &&
           within(maxAttempts, maxAttemptsPerTurn) && within(maxStepsPerStage, 1000000) &&
           within(maxTotalSteps, most.maxTotalSteps) && ceiling >= 0 && reservationUnits >= 1 &&
           policy::isToken(unit, 64) && policy::isToken(clockDomain, 128) && initialMillis >= 0 &&
           deadlineMillis > initialMillis;
}

Digest Carry::digest() const
{
    return layer("source-migration-handoff.v3",
                 wire::recordText(*this, "semaprax.source-migration-handoff.v3"));
}

std::optional<Digest> Binding::identity(Version version) const
{
    if (carry && (pricing || policy || io))
        return std::nullopt;
    Digest identity = layer("source-id.v1", wire::recordText(seed, named("source-binding.v1")));
    if (version == Version::Skeleton)
        return identity;

    const Digest stages = evaluator.value_or(Digest::inDomain(
        "semaprax.source-stage-evaluator.v2",
        "checked-retained-interpreter;left-to-right;full-stage-reservation;profile-1"));
    identity = layer("source-id.v2", objectText([&](JsonWriter &json) {
                         json.member("primitive", identity).member("evaluator", stages);
                     }));
    if (carry)
        identity = layer("source-id.v3", identity.toString() + '\0' + carry->digest().toString());
    if (pricing)
        identity = pricedLayer(identity, seed, *pricing);
    if (policy)
        identity = policyLayer(identity, seed, *policy);
    if (io)
        identity = byteLayer(identity, *io);
    if (wait)
        identity = layer(
            "source-id.v7", objectText([&](JsonWriter &json) {
                json.member("execution", identity).member("wait_binding", wait->wrapperBinding);
            }));
    return identity;
}

Limits::Limits(const Config &config)
    : maxIterations(config.maxIterations),
      maxStages(config.maxStages),
      maxTotalSteps(config.maxTotalSteps),
      maxAttempts(maxAttemptsPerTurn),
      responseLimit(config.responseLimit),
      stageFuel(config.maxStepsPerStage),
      reservationUnits(config.reservationUnits),
      ceiling(config.ceiling),
      deadlineMillis(config.deadlineMillis),
      pricing(config.pricing.plain()),
      io(config.io.plain())
{}

std::optional<Version> Limits::version() const
{
    for (const auto &[present, layer] : {std::pair{wait.has_value(), Version::Waiting},
                                         {policy.has_value(), Version::Policy},
                                         {io.has_value(), Version::ByteBudgets},
                                         {pricing.has_value(), Version::Priced},
                                         {carry.has_value(), Version::Migrated}}) {
        if (present)
            return layer;
    }
    return std::nullopt;
}

Limits::Limits(const Binding &binding)
    : Limits(Config{
          binding.seed.deadlineMillis, binding.seed.ceiling, binding.seed.reservationUnits,
          binding.seed.responseLimit, binding.seed.maxIterations, binding.seed.maxStages,
          binding.seed.maxStepsPerStage, binding.seed.maxTotalSteps, binding.pricing, binding.io})
{
    maxAttempts = binding.seed.maxAttempts;
    policy = binding.policy.plain();
    carry = binding.carry.plain();
    wait = binding.wait.plain();
}

} // namespace turnscope::source
