#include "core/audit/inspect.h"

#include "core/audit/recognize.h"
#include "core/audit/rules.h"
#include "core/wire/json_text.h"

namespace turnscope::audit {
namespace {

/// The line that the reference leaves in a folder that it has migrated from.
struct HandoffClaim {
    std::string schema;
    std::string handoff;
    std::string destination;
    Digest invocation;
    static constexpr auto fields =
        std::tuple{wire::Field{"schema", &HandoffClaim::schema},
                   wire::Field{"handoff", &HandoffClaim::handoff},
                   wire::Field{"destination", &HandoffClaim::destination},
                   wire::Field{"invocation", &HandoffClaim::invocation}};
};

void noteSurroundings(const Source &source, const Expectations &expected,
                      InspectionBuilder &builder)
{
    if (source.convertedFrom)
        builder.report({.rule = &rules::otherEncoding, .found = *source.convertedFrom});
    else if (source.text->view().starts_with(wire::utf8ByteOrderMark))
        builder.report(
            {.rule = &rules::byteOrderMark, .range = {0, wire::utf8ByteOrderMark.size()}});
    for (const std::string &name : source.temporaryFiles)
        builder.report({.rule = &rules::temporaryFile, .found = name});
    if (expected.binding && expected.bound<SeedBinding>() == nullptr &&
        builder.format()->family != Format::Family::Source)
        builder.report({.rule = &rules::bindingUnfit});
}

tl::expected<Inspection, InputError> inspectText(const Source &source,
                                                 const std::optional<Wrapper> &wrapper,
                                                 const Expectations &expected,
                                                 const Progress &progress)
{
    const wire::SharedBuffer &text = wrapper ? wrapper->inner : source.text;
    const auto found = ListDocument::find(text);
    if (!found)
        return tl::unexpected<InputError>(found.error());
    const auto recognized = *found ? recognize(**found) : std::nullopt;
    if (recognized && (!wrapper || recognized->format->family == wrapper->holds)) {
        InspectionBuilder builder(recognized->format, expected.grammar.get());
        noteSurroundings(source, expected, builder);
        if (wrapper)
            builder.report({.rule = &rules::wrapperUnchecked, .found = wrapper->schema});
        if (wrapper && !wrapper->isCompact)
            builder.refuse(rules::syntax);
        tl::expected<Inspection, InputError> result =
            recognized->read({**found, builder, expected, progress});
        if (result && wrapper) {
            result->header.emplace(result->header.begin(), "wrapper", wrapper->schema);
            result->checks.push_back({"wrapper", Check::Result::NotChecked});
        }
        return result;
    }

    const auto other = describeOther(text->view());
    if (const auto *inner = std::get_if<Wrapper>(&other); inner != nullptr && !wrapper)
        return inspectText(source, *inner, expected, progress);
    const auto *finding = std::get_if<Finding>(&other);
    InspectionBuilder builder(nullptr);
    builder.keep(text);
    builder.report(wrapper || finding == nullptr ? Finding{.rule = &rules::emptyWrapper}
                                                 : *finding);
    return builder.snapshot();
}

} // namespace

tl::expected<Inspection, InputError> inspect(const Source &source, const Expectations &expected,
                                             const Progress &progress)
{
    auto result = inspectText(source, std::nullopt, expected, progress);
    if (!result)
        return result;
    result->fileBytes = source.original->size();
    if (expected.predecessor && !result->handoff && result->ok())
        result->prepend({.rule = &rules::noHandoff});
    if (const auto claim = source.handoffClaim
                               ? wire::parseRecord<HandoffClaim>(*source.handoffClaim)
                               : std::nullopt) {
        result->successor = claim->invocation;
        append(result->header,
               {{"successor", claim->invocation}, {"successor_folder", claim->destination}});
    }
    return result;
}

} // namespace turnscope::audit
