#include "models/wording/format_wording.h"

#include "models/wording/causal_wording.h"

namespace turnscope::wording {

const FormatWording &wordingFor(const audit::Inspection & /*inspection*/)
{
    static const CausalWording causal;
    return causal;
}

QString fieldText(const audit::Inspection &inspection, EntryIndex index, std::string_view key)
{
    // Unescaping takes the whole string, which is too slow for a huge one that is clipped anyway.
    constexpr std::size_t maxUnescapedBytes = 65536;
    const wire::JsonValue value = inspection.field(index, key);
    if (value.raw.empty())
        return {};
    if (const auto bytes =
            inspection.bytes(index, inspection.entry(index).kind->positionOf(key).value_or(0)))
        return oneLine(*bytes);
    if (!value.isString())
        return oneLine(value.raw);
    return value.raw.size() > maxUnescapedBytes ? oneLine(value.raw.substr(1))
                                                : oneLine(value.string().value_or(""));
}

} // namespace turnscope::wording
