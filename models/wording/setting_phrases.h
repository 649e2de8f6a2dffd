#pragma once

#include "models/wording/phrase.h"

namespace turnscope::wording {

/// The labels of a route's settings, by their keys in a scenario file.
inline constexpr auto settingPhrases = std::to_array<Phrase>({
    {"quote", QT_TRANSLATE_NOOP("Phrase", "Each attempt reserves")},
    {"source", QT_TRANSLATE_NOOP("Phrase", "The source allows")},
    {"deployment", QT_TRANSLATE_NOOP("Phrase", "The deployment allows")},
    {"invocation", QT_TRANSLATE_NOOP("Phrase", "The invocation allows")},
    {"model_context", QT_TRANSLATE_NOOP("Phrase", "The model's context")},
    {"calls", QT_TRANSLATE_NOOP("Phrase", "Calls")},
    {"retries", QT_TRANSLATE_NOOP("Phrase", "Retries")},
    {"providers", QT_TRANSLATE_NOOP("Phrase", "Switches of provider")},
    {"context", QT_TRANSLATE_NOOP("Phrase", "Input tokens")},
    {"output", QT_TRANSLATE_NOOP("Phrase", "Output tokens")},
    {"aggregate", QT_TRANSLATE_NOOP("Phrase", "Tokens in all")},
    {"cost", QT_TRANSLATE_NOOP("Phrase", "Cost (millionths)")},
    {"latency", QT_TRANSLATE_NOOP("Phrase", "Time (ms)")},
    {"chunk_bytes", QT_TRANSLATE_NOOP("Phrase", "Bytes in a chunk")},
    {"stalls", QT_TRANSLATE_NOOP("Phrase", "Empty polls")},
    {"usage", QT_TRANSLATE_NOOP("Phrase", "The provider reports")},
    {"tokens_in", QT_TRANSLATE_NOOP("Phrase", "Input tokens")},
    {"tokens_out", QT_TRANSLATE_NOOP("Phrase", "Output tokens")},
    {"cost_micros", QT_TRANSLATE_NOOP("Phrase", "Cost (millionths)")},
    {"fault", QT_TRANSLATE_NOOP("Phrase", "The adapter's fault")},
    {"class", QT_TRANSLATE_NOOP("Phrase", "A failure is classed as")},
    {"work_unit", QT_TRANSLATE_NOOP("Phrase", "Unit of work")},
    {"currency", QT_TRANSLATE_NOOP("Phrase", "Currency")},
    {"minor_unit_exponent", QT_TRANSLATE_NOOP("Phrase", "Decimal places")},
    {"price_per_work_unit_minor", QT_TRANSLATE_NOOP("Phrase", "Price of a unit (minor units)")},
    {"ceiling_minor", QT_TRANSLATE_NOOP("Phrase", "Ceiling (minor units)")},
    {"unauthorized", QT_TRANSLATE_NOOP("Phrase", "Providers not authorized")},
    {"polls", QT_TRANSLATE_NOOP("Phrase", "Most polls")},
    {"back_off_refused_at", QT_TRANSLATE_NOOP("Phrase", "Will not wait for attempt")},
    {"deployment_root", QT_TRANSLATE_NOOP("Phrase", "Deployment root")},
    {"instance_root", QT_TRANSLATE_NOOP("Phrase", "Instance root")},
    {"form", QT_TRANSLATE_NOOP("Phrase", "Form")},
    {"provider", QT_TRANSLATE_NOOP("Phrase", "Provider")},
    {"model", QT_TRANSLATE_NOOP("Phrase", "Model")},
    {"adapter", QT_TRANSLATE_NOOP("Phrase", "Adapter")},
    {"adapter_version", QT_TRANSLATE_NOOP("Phrase", "Adapter's version")},
    {"revision", QT_TRANSLATE_NOOP("Phrase", "Source revision")},
    {"grants", QT_TRANSLATE_NOOP("Phrase", "Grants")},
    {"max_request_bytes", QT_TRANSLATE_NOOP("Phrase", "Longest prompt (bytes)")},
    {"max_attempts", QT_TRANSLATE_NOOP("Phrase", "Most attempts in a turn")},
    {"max_stages", QT_TRANSLATE_NOOP("Phrase", "Most stages")},
    {"max_steps_per_stage", QT_TRANSLATE_NOOP("Phrase", "Fuel for a stage")},
    {"max_total_steps", QT_TRANSLATE_NOOP("Phrase", "Fuel in all")},
    {"clock_domain", QT_TRANSLATE_NOOP("Phrase", "Clock domain")},
    {"mistakes", QT_TRANSLATE_NOOP("Phrase", "The host's mistakes")},
    {"registry", QT_TRANSLATE_NOOP("Phrase", "Effect registry")},
    {"operations", QT_TRANSLATE_NOOP("Phrase", "Operations")},
    {"max_calls", QT_TRANSLATE_NOOP("Phrase", "Most calls")},
    {"max_argument_bytes", QT_TRANSLATE_NOOP("Phrase", "Longest argument (bytes)")},
    {"max_result_bytes", QT_TRANSLATE_NOOP("Phrase", "Longest result (bytes)")},
    {"max_total_bytes", QT_TRANSLATE_NOOP("Phrase", "Bytes in all")},
    {"resume_clock", QT_TRANSLATE_NOOP("Phrase", "The clock on a resume")},
    {"domain", QT_TRANSLATE_NOOP("Phrase", "Domain")},
    {"millis", QT_TRANSLATE_NOOP("Phrase", "Time (ms)")},
});

[[nodiscard]] inline QString settingLabel(std::string_view key)
{
    return lookUp(settingPhrases, key).value().text;
}

} // namespace turnscope::wording
