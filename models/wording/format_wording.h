#pragma once

#include "core/audit/inspection.h"
#include "models/wording/phrase.h"

namespace turnscope::wording {

/// All that is said to people about one family of formats. A new family adds one of these.
class FormatWording
{
public:
    /// The names that a format needs words for.
    enum class Topic {
        Kind,     ///< A title, and what the kind means.
        Phase,    ///< A letter for the strip, and a name.
        Key,      ///< A label for a field or a fact, and a remark.
        Check,    ///< What is checked, and why it might not have been.
        Budget,   ///< A title.
        Recovery, ///< What recovery does in a state: in a word, and in a sentence.
        Failure,  ///< By `kind/reason` or `kind/`: a remark, and why the run failed.
        Rule,     ///< A finding's message, with `{key}`, `{expected}` and `{found}`.
    };
    struct Table {
        Topic topic;
        std::span<const Phrase> phrases;
    };

    /// A format's `own` tables come before those that all formats share.
    explicit FormatWording(std::vector<Table> own = {});
    FormatWording(const FormatWording &) = delete;
    FormatWording &operator=(const FormatWording &) = delete;
    virtual ~FormatWording() = default;

    [[nodiscard]] virtual QString title(const audit::Format &format) const = 0;
    /// How the chain is made, and what it does and does not show.
    [[nodiscard]] virtual QString chainRecipe() const = 0;
    /// One line on an entry whose kind and fields could be read.
    [[nodiscard]] virtual QString summary(const audit::Inspection &inspection,
                                          EntryIndex index) const = 0;
    /// How a journal without errors ended or stopped, and why.
    [[nodiscard]] virtual QString why(const audit::Inspection &inspection) const = 0;

    [[nodiscard]] std::optional<Words> find(Topic topic, std::string_view name) const;
    /// A name that has no words stands for itself.
    [[nodiscard]] Words words(Topic topic, std::string_view name) const
    {
        return find(topic, name).value_or(Words{oneLine(name), {}});
    }

protected:
    struct Failure {
        QString remark;
        QString why;
    };
    /// For an entry that records a failure under `reason` or `failure`.
    [[nodiscard]] std::optional<Failure> failureIn(const audit::Inspection &inspection,
                                                   EntryIndex index) const;
    /// The start of an entry's payload and its size, if it has one.
    [[nodiscard]] static std::optional<QString> payloadSummary(const audit::Inspection &inspection,
                                                               EntryIndex index);
    /// The number of the last turn that the journal names.
    [[nodiscard]] static QString lastTurn(const audit::Inspection &inspection);

private:
    std::vector<Table> m_tables;
};

/// For a text that is no journal, this is the wording of causal journals.
[[nodiscard]] const FormatWording &wordingFor(const audit::Inspection &inspection);

/// A field's value on one line, with digests in full.
[[nodiscard]] QString fieldText(const audit::Inspection &inspection, EntryIndex index,
                                std::string_view key);
/// A whole number of 10^-exponent parts, with a point and every digit.
[[nodiscard]] QString decimalText(std::int64_t parts, std::uint8_t exponent);
/// An amount of a budget. Money is in its currency, with every digit.
[[nodiscard]] QString amountText(std::int64_t amount,
                                 const std::optional<policy::Currency> &currency);
[[nodiscard]] QString factText(const audit::Fact &fact);

} // namespace turnscope::wording
