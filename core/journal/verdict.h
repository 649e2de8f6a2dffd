#pragma once

#include "core/journal/finding.h"
#include "core/wire/digest.h"

#include <vector>

namespace turnscope::journal {

/// What checking one entry showed, in any format.
struct EntryVerdict {
    EntryIndex entry;
    std::vector<Finding> findings = {};
    std::optional<EntryIndex> answers = {}; ///< The intent or transition that this entry settles.
    std::array<std::string_view, 2> verifiedKeys =
        {}; ///< Digests that were worked out afresh and matched.

    /// Each value is text, a number, a digest or a named enumerator.
    template <class Expected = std::string_view, class Found = std::string_view>
    void report(const Rule &rule, std::string_view key, const Expected &expected = {},
                const Found &found = {})
    {
        findings.push_back({&rule, entry, std::string(key), shown(expected), shown(found)});
    }

    /// Reports a value that is not the one expected. Returns whether it was.
    template <class Value>
    bool expect(const Rule &rule, std::string_view key, const Value &expected, const Value &found)
    {
        if (expected != found)
            report(rule, key, expected, found);
        else if constexpr (std::is_same_v<Value, wire::Digest>)
            (verifiedKeys[0].empty() ? verifiedKeys[0] : verifiedKeys[1]) = key;
        return expected == found;
    }

    [[nodiscard]] std::optional<Finding> firstError() const
    {
        const auto found = std::ranges::find_if(findings, isError);
        return found == findings.end() ? std::nullopt : std::optional(*found);
    }
    [[nodiscard]] bool hasError() const { return std::ranges::any_of(findings, isError); }
    static bool isError(const Finding &finding)
    {
        return finding.rule->severity == Severity::Error;
    }

    template <class Value>
    static std::string shown(const Value &value)
    {
        if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else if constexpr (NamedEnum<Value>)
            return std::string(nameOf(value));
        else if constexpr (requires { value.has_value(); })
            return value ? shown(*value) : "none";
        else if constexpr (requires { value.toString(); })
            return value.toString();
        else if constexpr (requires { value.next(); })
            return std::to_string(value.value);
        else
            return std::string(value);
    }
};

} // namespace turnscope::journal
