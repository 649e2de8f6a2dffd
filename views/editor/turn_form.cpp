#include "views/editor/turn_form.h"

#include "views/editor/record_rows.h"

#include <QComboBox>

namespace turnscope::views {

using namespace scenario;

TurnForm::Override TurnForm::Override::of(const std::optional<kernel::Refusable<Bytes>> &result)
{
    if (!result)
        return {};
    return result->has_value() ? Override{Choice::Gives, result->value(), {}}
                               : Override{Choice::Refuses, {}, result->error()};
}

std::optional<kernel::Refusable<Bytes>> TurnForm::Override::result() const
{
    if (choice == Choice::Refuses)
        return tl::unexpected(reason);
    return given();
}

std::optional<Bytes> TurnForm::Override::given() const
{
    return choice == Choice::Gives ? std::optional(bytes) : std::nullopt;
}

TurnForm::TurnForm(const ScriptedTurn &turn, Route route)
    : m_turn(turn),
      m_replies{Answer(), ExactReply(), SizedReply{100}, kernel::ModelFailure()},
      m_replyKind(turn.reply.index()),
      m_observation(Override::of(turn.observation)),
      m_decoder(Override::of(turn.decoded)),
      m_gate(turn.denial ? Override{Override::Choice::Refuses, {}, *turn.denial} : Override()),
      m_effect(Override::of(turn.effect)),
      m_payload(Override::of(turn.payload)),
      m_quote(turn.quote.value_or(policy::Amounts())),
      m_quotes(turn.quote.has_value())
{
    const bool streams = route == Route::Retry || route == Route::Source;
    addReply(turn.reply);
    addNumber("repeat", tr("How many times"), m_turn.repeat);
    if (route == Route::Source)
        addChoice("again", tr("This attempt"),
                  {tr("Is the turn's last"), tr("Is followed by the next item")},
                  turn.again ? 1 : 0, [this](int index) { m_turn.again = index > 0; });
    if (!streams)
        addNumber("reserve", tr("Reserve"), m_turn.reserve, tr("The budget per turn"));
    addOverride("observation", tr("The observer"),
                {tr("Sees the usual"), tr("Sees these bytes"), {}}, m_observation);
    addOverride(
        "decoder", tr("The decoder"),
        {tr("Decides for itself"), streams ? QString() : tr("Admits these bytes"), tr("Refuses")},
        m_decoder);
    if (route != Route::Retry)
        addActions(route);
    if (streams)
        addRecord(*this, "stream.", m_turn.stream);
    connect(this, &Form::edited, this, &TurnForm::showRowsInUse);
    showRowsInUse();
}

void TurnForm::addActions(Route route)
{
    const ScriptedTurn &turn = m_turn;
    addOverride("gate", tr("The gate"), {tr("Grants"), {}, tr("Refuses")}, m_gate);
    addOverride("effect", tr("The tool"), {tr("Succeeds"), tr("Returns these bytes"), tr("Fails")},
                m_effect);
    addChoice("then", tr("Then"),
              {tr("Continue, or complete if last"), tr("Complete"), tr("Suspend"), tr("Fail"),
               tr("Continue")},
              turn.then ? static_cast<int>(*turn.then) + 1 : 0, [this](int index) {
                  m_turn.then = index > 0 ? std::optional(static_cast<journal::Case>(index - 1))
                                          : std::nullopt;
              });
    addOverride("payload", tr("The result"), {tr("Is the proposal"), tr("Is these bytes"), {}},
                m_payload);
    if (route == Route::Source)
        addOptional(*this, "operation", tr("Operation"), m_turn.operation);
    addChoice("quote", tr("A policy's quote"), {tr("The usual"), tr("These amounts")},
              m_quotes ? 1 : 0, [this](int index) { m_quotes = index > 0; });
    addRecord(*this, "quote.", m_quote);
    for (const char *name : {"quote.context", "quote.output", "quote.cost"})
        m_conditionalRows.emplace_back(findChild<QWidget *>(QLatin1StringView(name)),
                                       [this] { return m_quotes; });
}

void TurnForm::addReply(const Reply &reply)
{
    m_replies.at(m_replyKind) = reply;
    addChoice("reply", tr("The model"),
              {tr("Answers"), tr("Sends an exact reply"), tr("Sends a reply of a given size"),
               tr("Fails")},
              static_cast<int>(m_replyKind),
              [this](int index) { m_replyKind = static_cast<std::size_t>(index); });
    auto &failure = std::get<kernel::ModelFailure>(m_replies[3]);

    const std::initializer_list<std::pair<std::size_t, QWidget *>> rows = {
        {0, addText("answer", tr("Answer"), std::get<Answer>(m_replies[0]).text)},
        {1, addBytes("response", tr("Reply"), std::get<ExactReply>(m_replies[1]).bytes)},
        {2, addNumber("response_bytes", tr("Bytes"), std::get<SizedReply>(m_replies[2]).bytes)},
        {3, addChoice(
                "failure", tr("Failure"), choicesOf<journal::FailureTag>(),
                static_cast<int>(failure.tag),
                [&failure](int index) { failure.tag = static_cast<journal::FailureTag>(index); })},
        {3, addNumber("attempted_bytes", tr("Bytes attempted"), failure.attemptedBytes)}};
    for (const auto &row : rows)
        m_conditionalRows.emplace_back(row.second,
                                       [this, kind = row.first] { return m_replyKind == kind; });
}

void TurnForm::addOverride(const std::string &name, const QString &label, const QStringList &names,
                           Override &seam)
{
    QStringList offered = names;
    offered.removeAll(QString());
    addChoice(name.c_str(), label, offered,
              static_cast<int>(offered.indexOf(names.at(static_cast<int>(seam.choice)))),
              [=, &seam](int index) {
                  seam.choice = static_cast<Override::Choice>(names.indexOf(offered.at(index)));
              });
    m_conditionalRows.emplace_back(addBytes((name + "_bytes").c_str(), tr("Bytes"), seam.bytes),
                                   [&seam] { return seam.choice == Override::Choice::Gives; });
    m_conditionalRows.emplace_back(addText((name + "_reason").c_str(), tr("Reason"), seam.reason),
                                   [&seam] { return seam.choice == Override::Choice::Refuses; });
}

void TurnForm::showRowsInUse()
{
    for (const auto &[editor, isInUse] : m_conditionalRows)
        setRowVisible(editor, isInUse());
}

ScriptedTurn TurnForm::turn() const
{
    ScriptedTurn turn = m_turn;
    turn.reply = m_replies.at(m_replyKind);
    turn.observation = m_observation.given();
    turn.decoded = m_decoder.result();
    turn.denial =
        m_gate.choice == Override::Choice::Refuses ? std::optional(m_gate.reason) : std::nullopt;
    turn.effect = m_effect.result();
    turn.payload = m_payload.given();
    turn.quote = m_quotes ? std::optional(m_quote) : std::nullopt;
    return turn;
}

} // namespace turnscope::views
