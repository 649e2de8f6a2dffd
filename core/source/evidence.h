#pragma once

#include "core/source/folds.h"
#include "core/source/stage_order.h"

namespace turnscope::source {

struct StageRow {
    Role role = {};
    std::string function;
    StageOutcome outcome = {};
    std::uint64_t steps = 0;
};

/// What a terminal snapshot's `evidence` decodes to.
struct Evidence : Totals {
    std::string schema;
    Digest invocation;
    Status status = {};
    std::optional<Turn> turn;
    std::optional<Digest> carrierDigest;
    std::uint32_t completedStages = 0;
    std::uint32_t omittedStageRows = 0;
    std::vector<StageRow> stageRows;
    std::optional<std::string> checkedRunEvidence;
    static constexpr auto fields = std::tuple_cat(
        std::tuple{Field{"schema", &Evidence::schema}, Field{"invocation", &Evidence::invocation},
                   Field{"status", &Evidence::status}, Field{"turn", &Evidence::turn},
                   Field{"carrier_digest", &Evidence::carrierDigest}},
        totalFields,
        std::tuple{Field{"completed_stages", &Evidence::completedStages},
                   Field{"omitted_stage_rows", &Evidence::omittedStageRows},
                   Field{"stage_rows", &Evidence::stageRows},
                   Field{"checked_run_evidence", &Evidence::checkedRunEvidence}});
};

/// Checks a snapshot's totals against the folds, and its evidence against both it and the journal.
void checkSnapshot(const TerminalSnapshot &snapshot, const std::optional<Digest> &invocation,
                   const Folds &folds, std::span<const StageOrder::Reserved> reservations,
                   EntryVerdict &verdict);

/// Whether text is 1 to `maxBytes` bytes with no control character.
[[nodiscard]] bool isName(std::string_view text, std::size_t maxBytes);

} // namespace turnscope::source

template <>
struct turnscope::wire::Codec<turnscope::source::StageRow> {
    static constexpr FieldType type = FieldType::Composite;
    static std::string expected() { return "[role, function, outcome, steps]"; }
    static std::optional<source::StageRow> read(JsonValue value, const TextOwner &owner);
    static void write(JsonWriter &json, const source::StageRow &row);
};
