#pragma once

#include "core/audit/inspection.h"
#include "models/wording/phrase.h"

namespace turnscope::wording {

/// All that is said to people about one journal format. A new format adds one of these.
class FormatWording
{
public:
    /// The names that a format needs words for.
    enum class Topic {
        Kind,     ///< A title, and what the kind means.
        Phase,    ///< A letter for the strip, and a name.
        Key,      ///< A label for a field or a fact, and a remark.
        Check,    ///< What is checked, and why it might not have been.
        Budget,   ///< A title, and the unit.
        Recovery, ///< What recovery does in a state: in a word, and in a sentence.
        Rule,     ///< A finding's message, with `{key}`, `{expected}` and `{found}`.
    };

    FormatWording() = default;
    FormatWording(const FormatWording &) = delete;
    FormatWording &operator=(const FormatWording &) = delete;
    virtual ~FormatWording() = default;

    [[nodiscard]] virtual QString title() const = 0;
    /// How the chain is made, and what it does and does not show.
    [[nodiscard]] virtual QString chainRecipe() const = 0;
    /// One line on an entry of a known kind.
    [[nodiscard]] virtual QString summary(const audit::Inspection &inspection,
                                          EntryIndex index) const = 0;
    /// How a journal without errors ended or stopped, and why.
    [[nodiscard]] virtual QString why(const audit::Inspection &inspection) const = 0;
    [[nodiscard]] virtual std::optional<Words> find(Topic topic, std::string_view name) const = 0;

    /// A name that has no words stands for itself.
    [[nodiscard]] Words words(Topic topic, std::string_view name) const
    {
        return find(topic, name).value_or(Words{oneLine(name), {}});
    }
};

/// For a text that is no journal, this is the wording of causal journals.
[[nodiscard]] const FormatWording &wordingFor(const audit::Inspection &inspection);

/// A field's value on one line, with digests in full.
[[nodiscard]] QString fieldText(const audit::Inspection &inspection, EntryIndex index,
                                std::string_view key);

} // namespace turnscope::wording
