#pragma once

#include "core/scenario/scenario.h"
#include "views/editor/form.h"

namespace turnscope::views {

/// Edits one item of a scenario's script.
class TurnForm : public Form
{
    Q_OBJECT

public:
    TurnForm(const scenario::ScriptedTurn &turn, scenario::Route route);

    [[nodiscard]] scenario::ScriptedTurn turn() const;

private:
    /// A seam that behaves as usual, gives the bytes in its row, or refuses with the reason in its
    /// other row. What was typed is kept while another choice is tried.
    struct Override {
        enum class Choice { Usual, Gives, Refuses };
        Choice choice = Choice::Usual;
        Bytes bytes;
        std::string reason;

        [[nodiscard]] static Override of(const std::optional<kernel::Refusable<Bytes>> &result);
        [[nodiscard]] std::optional<kernel::Refusable<Bytes>> result() const;
        [[nodiscard]] std::optional<Bytes> given() const;
    };

    void addActions(scenario::Route route);
    void addReply(const scenario::Reply &reply);
    /// A choice whose name is empty is not offered.
    void addOverride(const std::string &name, const QString &label, const QStringList &names,
                     Override &seam);
    void showRowsInUse();

    scenario::ScriptedTurn m_turn;
    std::array<scenario::Reply, std::variant_size_v<scenario::Reply>>
        m_replies; ///< One of each kind.
    std::size_t m_replyKind;
    Override m_observation;
    Override m_decoder;
    Override m_gate;
    Override m_effect;
    Override m_payload;
    policy::Amounts m_quote;
    bool m_quotes; ///< Whether it has a quote of its own.
    std::vector<std::pair<QWidget *, std::function<bool()>>> m_conditionalRows;
};

} // namespace turnscope::views
